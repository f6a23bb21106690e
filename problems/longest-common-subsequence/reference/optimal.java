class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        if (text2.length() > text1.length()) {
            return longestCommonSubsequence(text2, text1);
        }
        int n = text2.length();
        int[] above = new int[n + 1];
        for (char letter : text1.toCharArray()) {
            int[] row = new int[n + 1];
            for (int j = 0; j < n; j++) {
                row[j + 1] = letter == text2.charAt(j) ? above[j] + 1 : Math.max(above[j + 1], row[j]);
            }
            above = row;
        }
        return above[n];
    }
}
