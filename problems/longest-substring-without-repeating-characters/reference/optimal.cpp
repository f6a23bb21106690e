class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        array<int, 128> afterLast{};  // the index just past each character's latest place
        int start = 0, best = 0;
        for (int i = 0; i < (int)s.size(); i++) {
            start = max(start, afterLast[s[i]]);
            afterLast[s[i]] = i + 1;
            best = max(best, i - start + 1);
        }
        return best;
    }
};
