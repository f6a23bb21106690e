class Solution {
    public boolean isInterleave(String s1, String s2, String s3) {
        int m = s1.length();
        int n = s2.length();
        if (m + n != s3.length()) {
            return false;
        }
        // In row i, fits[j] says whether i letters of s1 and j of s2 can begin s3.
        boolean[] fits = new boolean[n + 1];
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                boolean fromFirst = i > 0 && fits[j] && s1.charAt(i - 1) == s3.charAt(i + j - 1);
                boolean fromSecond = j > 0 && fits[j - 1] && s2.charAt(j - 1) == s3.charAt(i + j - 1);
                fits[j] = i + j == 0 || fromFirst || fromSecond;
            }
        }
        return fits[n];
    }
}
