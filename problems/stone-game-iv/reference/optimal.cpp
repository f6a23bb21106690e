class Solution {
public:
    bool winnerSquareGame(int n) {
        vector<bool> wins(n + 1);
        for (int heap = 0; heap < n; heap++) {
            if (wins[heap]) {
                continue;
            }
            // Any heap that is a square above a losing one wins.
            for (int k = 1; heap + k * k <= n; k++) {
                wins[heap + k * k] = true;
            }
        }
        return wins[n];
    }
};
