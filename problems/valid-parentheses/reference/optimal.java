class Solution {
    private static final Map<Character, Character> CLOSER = Map.of('(', ')', '[', ']', '{', '}');

    public boolean isValid(String s) {
        Deque<Character> owed = new ArrayDeque<>();
        for (char c : s.toCharArray()) {
            if (CLOSER.containsKey(c)) {
                owed.push(CLOSER.get(c));
            } else if (owed.isEmpty() || owed.pop() != c) {
                return false;
            }
        }
        return owed.isEmpty();
    }
}
