class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = temperatures.size();
        vector<int> waits(n), waiting;
        for (int today = 0; today < n; today++) {
            while (!waiting.empty() && temperatures[waiting.back()] < temperatures[today]) {
                waits[waiting.back()] = today - waiting.back();
                waiting.pop_back();
            }
            waiting.push_back(today);
        }
        return waits;
    }
};
