class Solution {
    public int coinChange(int[] coins, int amount) {
        int impossible = amount + 1;
        int[] fewest = new int[amount + 1];
        for (int a = 1; a <= amount; a++) {
            fewest[a] = impossible;
            for (int coin : coins) {
                if (coin <= a) {
                    fewest[a] = Math.min(fewest[a], fewest[a - coin] + 1);
                }
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
}
