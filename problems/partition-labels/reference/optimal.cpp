class Solution {
public:
    vector<int> partitionLabels(string s) {
        int n = s.size();
        array<int, 26> last{};
        for (int i = 0; i < n; i++) {
            last[s[i] - 'a'] = i;
        }
        vector<int> lengths;
        int start = 0;
        int end = 0;
        for (int i = 0; i < n; i++) {
            end = max(end, last[s[i] - 'a']);
            if (i == end) {
                lengths.push_back(end - start + 1);
                start = i + 1;
            }
        }
        return lengths;
    }
};
