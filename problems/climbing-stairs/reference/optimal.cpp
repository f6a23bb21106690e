class Solution {
public:
    int climbStairs(int n) {
        int below = 0;
        int here = 1;
        for (int step = 0; step < n; step++) {
            int next = below + here;
            below = here;
            here = next;
        }
        return here;
    }
};
