class Solution {
    public int findKthLargest(int[] nums, int k) {
        int lowest = Arrays.stream(nums).min().getAsInt();
        int highest = Arrays.stream(nums).max().getAsInt();
        int[] counts = new int[highest - lowest + 1];
        for (int x : nums) {
            counts[x - lowest]++;
        }
        int value = highest;
        while (k > counts[value - lowest]) {
            k -= counts[value - lowest];
            value--;
        }
        return value;
    }
}
