class Solution {
    public boolean canIWin(int maxChoosableInteger, int desiredTotal) {
        if (maxChoosableInteger * (maxChoosableInteger + 1) / 2 < desiredTotal) {
            return false;
        }
        return canWin(maxChoosableInteger, 0, desiredTotal, new Boolean[1 << maxChoosableInteger]);
    }

    // The used cards determine what is still needed, so they alone are the key.
    private boolean canWin(int highest, int used, int need, Boolean[] memo) {
        if (memo[used] == null) {
            boolean wins = false;
            for (int card = highest; card >= 1 && !wins; card--) {
                int bit = 1 << (card - 1);
                wins = (used & bit) == 0 && (card >= need || !canWin(highest, used | bit, need - card, memo));
            }
            memo[used] = wins;
        }
        return memo[used];
    }
}
