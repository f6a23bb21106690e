class Solution {
    public String alienOrder(String[] words) {
        Map<Character, Set<Character>> earlier = new HashMap<>();
        for (String word : words) {
            for (char letter : word.toCharArray()) {
                earlier.computeIfAbsent(letter, key -> new HashSet<>());
            }
        }
        for (int w = 1; w < words.length; w++) {
            char[] first = words[w - 1].toCharArray(), second = words[w].toCharArray();
            int i = Arrays.mismatch(first, second);
            if (i == second.length) {
                return "";
            }
            if (i >= 0 && i < first.length) {
                earlier.get(second[i]).add(first[i]);
            }
        }
        StringBuilder order = new StringBuilder();
        while (!earlier.isEmpty()) {
            Optional<Character> free = earlier.keySet().stream()
                    .filter(letter -> Collections.disjoint(earlier.get(letter), earlier.keySet()))
                    .findFirst();
            if (free.isEmpty()) {
                return "";
            }
            order.append(free.get());
            earlier.remove(free.get());
        }
        return order.toString();
    }
}
