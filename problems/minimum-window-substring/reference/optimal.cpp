class Solution {
public:
    string minWindow(string s, string t) {
        array<int, 128> needed{};  // negative for a letter that the window has to spare
        for (char letter : t) {
            needed[letter]++;
        }
        int missing = t.size(), start = 0, bestStart = 0, bestLength = 0;
        for (int end = 0; end < (int)s.size(); end++) {
            if (needed[s[end]]-- > 0) {
                missing--;
            }
            for (; missing == 0; start++) {
                if (bestLength == 0 || end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                if (++needed[s[start]] > 0) {
                    missing++;
                }
            }
        }
        return s.substr(bestStart, bestLength);
    }
};
