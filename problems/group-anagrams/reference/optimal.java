class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        Map<String, List<String>> groups = new HashMap<>();
        for (String word : strs) {
            char[] counts = new char[26]; // chars, so that the counts make a string key
            for (char letter : word.toCharArray()) {
                counts[letter - 'a']++;
            }
            groups.computeIfAbsent(new String(counts), key -> new ArrayList<>()).add(word);
        }
        return new ArrayList<>(groups.values());
    }
}
