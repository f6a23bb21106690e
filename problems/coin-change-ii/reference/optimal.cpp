class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Unsigned, as counts that the answer does not need may overflow.
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int a = coin; a <= amount; a++) {
                ways[a] += ways[a - coin];
            }
        }
        return ways[amount];
    }
};
