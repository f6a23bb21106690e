class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        vector<int> starts;
        vector<int> ends;
        for (const auto& meeting : intervals) {
            starts.push_back(meeting[0]);
            ends.push_back(meeting[1]);
        }
        sort(starts.begin(), starts.end());
        sort(ends.begin(), ends.end());
        int reused = 0;
        for (int start : starts) {
            if (ends[reused] <= start) {
                reused++;
            }
        }
        return intervals.size() - reused;
    }
};
