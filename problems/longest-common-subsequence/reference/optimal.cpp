class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        if (text2.size() > text1.size()) {
            swap(text1, text2);
        }
        int n = text2.size();
        vector<int> above(n + 1);
        vector<int> row(n + 1);
        for (char letter : text1) {
            for (int j = 0; j < n; j++) {
                row[j + 1] = letter == text2[j] ? above[j] + 1 : max(above[j + 1], row[j]);
            }
            swap(above, row);
        }
        return above[n];
    }
};
