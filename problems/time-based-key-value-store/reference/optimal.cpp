class TimeMap {
    struct History {
        vector<int> times;
        vector<string> values;
    };
    unordered_map<string, History> histories;

public:
    void set(string key, string value, int timestamp) {
        History& history = histories[key];
        history.times.push_back(timestamp);
        history.values.push_back(value);
    }

    string get(string key, int timestamp) {
        const auto& [times, values] = histories[key];
        int later = upper_bound(times.begin(), times.end(), timestamp) - times.begin();
        return later == 0 ? "" : values[later - 1];
    }
};
