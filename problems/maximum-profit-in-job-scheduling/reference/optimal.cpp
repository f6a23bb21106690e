class Solution {
public:
    int jobScheduling(vector<int>& startTime, vector<int>& endTime, vector<int>& profit) {
        vector<int> order(profit.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(), [&](int a, int b) { return endTime[a] < endTime[b]; });
        vector<int> ends;
        // best[k] is the most that the first k jobs to end can earn.
        vector<int> best = {0};
        for (int i : order) {
            int finished = upper_bound(ends.begin(), ends.end(), startTime[i]) - ends.begin();
            best.push_back(max(best.back(), best[finished] + profit[i]));
            ends.push_back(endTime[i]);
        }
        return best.back();
    }
};
