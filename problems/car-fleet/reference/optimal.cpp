class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars;
        for (size_t i = 0; i < position.size(); i++) {
            cars.emplace_back(target - position[i], speed[i]);
        }
        sort(cars.begin(), cars.end());
        int fleets = 0;
        double lastArrival = 0;
        for (auto [remaining, pace] : cars) {
            double arrival = (double)remaining / pace;
            if (arrival > lastArrival) {
                fleets++;
                lastArrival = arrival;
            }
        }
        return fleets;
    }
};
