class Solution {
public:
    int longestPalindrome(string s) {
        array<int, 128> counts{};
        for (char letter : s) {
            counts[letter]++;
        }
        int paired = 0;
        for (int count : counts) {
            paired += count / 2 * 2;
        }
        return min(paired + 1, (int)s.size());
    }
};
