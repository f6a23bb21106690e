class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        priority_queue<int> pile(stones.begin(), stones.end());
        while (pile.size() > 1) {
            int heaviest = pile.top();
            pile.pop();
            int second = pile.top();
            pile.pop();
            // A stone of weight 0 changes nothing, so it may go back too.
            pile.push(heaviest - second);
        }
        return pile.top();
    }
};
