class Solution {
    public int lengthOfLIS(int[] nums) {
        // tails[i] is the least value that ends a rising subsequence of length i + 1.
        int[] tails = new int[nums.length];
        int length = 0;
        for (int x : nums) {
            int found = Arrays.binarySearch(tails, 0, length, x);
            int place = found >= 0 ? found : -found - 1;
            tails[place] = x;
            length = Math.max(length, place + 1);
        }
        return length;
    }
}
