class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        Set<String> words = new HashSet<>(wordDict);
        int longest = 0;
        for (String word : words) {
            longest = Math.max(longest, word.length());
        }
        boolean[] splits = new boolean[s.length() + 1];
        splits[0] = true;
        for (int end = 1; end <= s.length(); end++) {
            for (int start = Math.max(0, end - longest); start < end && !splits[end]; start++) {
                splits[end] = splits[start] && words.contains(s.substring(start, end));
            }
        }
        return splits[s.length()];
    }
}
