class Solution {
    public int longestPalindrome(String s) {
        int[] counts = new int[128];
        s.chars().forEach(letter -> counts[letter]++);
        int paired = 0;
        for (int count : counts) {
            paired += count / 2 * 2;
        }
        return Math.min(paired + 1, s.length());
    }
}
