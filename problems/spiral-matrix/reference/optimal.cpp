class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        const int moves[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        vector<int> values;
        // The lengths of the next horizontal leg and the next vertical one.
        size_t legs[2] = {matrix[0].size(), matrix.size() - 1};
        int r = 0;
        int c = -1;
        for (int turn = 0; legs[turn % 2] > 0; turn++) {
            for (size_t step = 0; step < legs[turn % 2]; step++) {
                r += moves[turn % 4][0];
                c += moves[turn % 4][1];
                values.push_back(matrix[r][c]);
            }
            legs[turn % 2]--;
        }
        return values;
    }
};
