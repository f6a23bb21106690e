class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size();
        int count = 0;
        // Even centres are characters, and odd ones are the gaps between them.
        for (int centre = 0; centre < 2 * n - 1; centre++) {
            int left = centre / 2;
            int right = (centre + 1) / 2;
            while (left >= 0 && right < n && s[left] == s[right]) {
                count++;
                left--;
                right++;
            }
        }
        return count;
    }
};
