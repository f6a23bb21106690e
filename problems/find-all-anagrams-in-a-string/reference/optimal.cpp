class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        array<int, 26> wanted{}, window{};
        for (char letter : p) {
            wanted[letter - 'a']++;
        }
        vector<int> starts;
        for (size_t i = 0; i < s.size(); i++) {
            window[s[i] - 'a']++;
            if (i >= p.size()) {
                window[s[i - p.size()] - 'a']--;
            }
            if (window == wanted) {
                starts.push_back(i + 1 - p.size());
            }
        }
        return starts;
    }
};
