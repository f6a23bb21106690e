class DetectSquares {
    vector<pair<int, int>> points;
    unordered_map<int, unordered_map<int, int>> copies;  // by x, then y

public:
    void add(vector<int> point) {
        points.emplace_back(point[0], point[1]);
        copies[point[0]][point[1]]++;
    }

    int count(vector<int> point) {
        int x = point[0], y = point[1];
        int ways = 0;
        for (auto [a, b] : points) {
            if (a != x && abs(a - x) == abs(b - y) && copies[x].count(b) && copies[a].count(y)) {
                ways += copies[x][b] * copies[a][y];
            }
        }
        return ways;
    }
};
