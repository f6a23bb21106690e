class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int n = s.size(), start = 0, most = 0;
        for (int end = 0; end < n; end++) {
            // Never lowered, since only a higher count can give a longer window.
            most = max(most, ++counts[s[end] - 'A']);
            if (end - start + 1 > most + k) {
                counts[s[start++] - 'A']--;
            }
        }
        return n - start;
    }
};
