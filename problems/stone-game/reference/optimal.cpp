class Solution {
public:
    bool stoneGame(vector<int>& piles) {
        // Alice can take every even place or every odd place, whichever holds more.
        return true;
    }
};
