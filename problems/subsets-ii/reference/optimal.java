class Solution {
    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] nums, int start, List<Integer> chosen, List<List<Integer>> found) {
        found.add(new ArrayList<>(chosen));
        for (int i = start; i < nums.length; i++) {
            if (i == start || nums[i] != nums[i - 1]) {
                chosen.add(nums[i]);
                extend(nums, i + 1, chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
}
