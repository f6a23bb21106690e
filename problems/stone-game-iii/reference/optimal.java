class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int n = stoneValue.length;
        // The mover's lead from each of the next three places.
        int[] ahead = new int[3];
        for (int i = n - 1; i >= 0; i--) {
            int taken = 0;
            int lead = Integer.MIN_VALUE;
            for (int k = 0; k < 3 && i + k < n; k++) {
                taken += stoneValue[i + k];
                lead = Math.max(lead, taken - ahead[k]);
            }
            ahead = new int[] {lead, ahead[0], ahead[1]};
        }
        if (ahead[0] > 0) {
            return "Alice";
        }
        return ahead[0] < 0 ? "Bob" : "Tie";
    }
}
