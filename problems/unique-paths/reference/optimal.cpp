class Solution {
public:
    int uniquePaths(int m, int n) {
        // Builds C(m + n - 2, min(m, n) - 1) so that every division is exact.
        long long paths = 1;
        for (int i = 1; i < min(m, n); i++) {
            paths = paths * (max(m, n) - 1 + i) / i;
        }
        return paths;
    }
};
