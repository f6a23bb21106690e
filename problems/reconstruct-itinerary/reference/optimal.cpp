class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        sort(tickets.rbegin(), tickets.rend());
        unordered_map<string, vector<string>> onward;
        for (const auto& ticket : tickets) {
            onward[ticket[0]].push_back(ticket[1]);
        }
        vector<string> trip;
        function<void(const string&)> visit = [&](const string& airport) {
            while (!onward[airport].empty()) {
                string next = onward[airport].back();
                onward[airport].pop_back();
                visit(next);
            }
            trip.push_back(airport);
        };
        visit("JFK");
        reverse(trip.begin(), trip.end());
        return trip;
    }
};
