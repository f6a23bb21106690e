class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        int slow = nums[0];
        int fast = nums[slow];
        while (slow != fast) {
            slow = nums[slow];
            fast = nums[nums[fast]];
        }
        // Equal walks from here and from 0 meet at the loop's entrance.
        int entrance = 0;
        while (entrance != slow) {
            entrance = nums[entrance];
            slow = nums[slow];
        }
        return entrance;
    }
};
