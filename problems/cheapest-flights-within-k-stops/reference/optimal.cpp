class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        const int unreached = 1'000'000'000;
        vector<int> least(n, unreached);
        least[src] = 0;
        for (int stops = 0; stops <= k; stops++) {
            vector<int> before = least;
            for (const auto& flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                least[to] = min(least[to], before[from] + price);
            }
        }
        return least[dst] == unreached ? -1 : least[dst];
    }
};
