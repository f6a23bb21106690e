class Solution {
    public String longestPalindrome(String s) {
        int n = s.length();
        int start = 0;
        int length = 0;
        // Even centres are characters, and odd ones are the gaps between them.
        for (int centre = 0; centre < 2 * n - 1; centre++) {
            int left = centre / 2;
            int right = (centre + 1) / 2;
            while (left >= 0 && right < n && s.charAt(left) == s.charAt(right)) {
                left--;
                right++;
            }
            if (right - left - 1 > length) {
                start = left + 1;
                length = right - start;
            }
        }
        return s.substring(start, start + length);
    }
}
