class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        sort(intervals.begin(), intervals.end(), [](const auto& a, const auto& b) { return a[0] < b[0]; });
        vector<int> order(queries.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(), [&](int a, int b) { return queries[a] < queries[b]; });
        // Pairs of size and right end, the smallest on top.
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> started;
        vector<int> answers(queries.size());
        size_t next = 0;
        for (int i : order) {
            for (; next < intervals.size() && intervals[next][0] <= queries[i]; next++) {
                started.emplace(intervals[next][1] - intervals[next][0] + 1, intervals[next][1]);
            }
            while (!started.empty() && started.top().second < queries[i]) {
                started.pop();
            }
            answers[i] = started.empty() ? -1 : started.top().first;
        }
        return answers;
    }
};
