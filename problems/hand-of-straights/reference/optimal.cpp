class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        multiset<int> left(hand.begin(), hand.end());
        while (!left.empty()) {
            int lowest = *left.begin();
            for (int card = lowest; card < lowest + groupSize; card++) {
                auto found = left.find(card);
                if (found == left.end()) {
                    return false;
                }
                left.erase(found);
            }
        }
        return true;
    }
};
