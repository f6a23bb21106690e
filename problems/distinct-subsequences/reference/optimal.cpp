class Solution {
public:
    int numDistinct(string s, string t) {
        int n = t.size();
        // Unsigned, as counts that the answer does not need may overflow.
        vector<unsigned> ways(n + 1);
        ways[0] = 1;
        for (char letter : s) {
            // Downward, so that this letter fills only one place.
            for (int j = n - 1; j >= 0; j--) {
                if (t[j] == letter) {
                    ways[j + 1] += ways[j];
                }
            }
        }
        return ways[n];
    }
};
