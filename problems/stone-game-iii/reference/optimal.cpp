class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        int n = stoneValue.size();
        // The mover's lead from each of the next three places.
        array<int, 3> ahead{};
        for (int i = n - 1; i >= 0; i--) {
            int taken = 0;
            int lead = INT_MIN;
            for (int k = 0; k < 3 && i + k < n; k++) {
                taken += stoneValue[i + k];
                lead = max(lead, taken - ahead[k]);
            }
            ahead = {lead, ahead[0], ahead[1]};
        }
        if (ahead[0] > 0) {
            return "Alice";
        }
        return ahead[0] < 0 ? "Bob" : "Tie";
    }
};
