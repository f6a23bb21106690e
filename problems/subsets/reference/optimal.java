class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        decide(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void decide(int[] nums, int i, List<Integer> chosen, List<List<Integer>> found) {
        if (i == nums.length) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        decide(nums, i + 1, chosen, found);
        chosen.add(nums[i]);
        decide(nums, i + 1, chosen, found);
        chosen.remove(chosen.size() - 1);
    }
}
