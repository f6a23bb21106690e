class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        if (maxChoosableInteger * (maxChoosableInteger + 1) / 2 < desiredTotal) {
            return false;
        }
        vector<optional<bool>> memo(1 << maxChoosableInteger);
        return canWin(maxChoosableInteger, 0, desiredTotal, memo);
    }

private:
    // The used cards determine what is still needed, so they alone are the key.
    bool canWin(int highest, int used, int need, vector<optional<bool>>& memo) {
        if (!memo[used].has_value()) {
            bool wins = false;
            for (int card = highest; card >= 1 && !wins; card--) {
                int bit = 1 << (card - 1);
                wins = (used & bit) == 0 && (card >= need || !canWin(highest, used | bit, need - card, memo));
            }
            memo[used] = wins;
        }
        return *memo[used];
    }
};
