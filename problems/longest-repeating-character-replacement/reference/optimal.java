class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int start = 0, most = 0;
        for (int end = 0; end < s.length(); end++) {
            // Never lowered, since only a higher count can give a longer window.
            most = Math.max(most, ++counts[s.charAt(end) - 'A']);
            if (end - start + 1 > most + k) {
                counts[s.charAt(start++) - 'A']--;
            }
        }
        return s.length() - start;
    }
}
