class Solution {
    public List<Integer> findAnagrams(String s, String p) {
        int[] wanted = new int[26], window = new int[26];
        p.chars().forEach(letter -> wanted[letter - 'a']++);
        List<Integer> starts = new ArrayList<>();
        for (int i = 0; i < s.length(); i++) {
            window[s.charAt(i) - 'a']++;
            if (i >= p.length()) {
                window[s.charAt(i - p.length()) - 'a']--;
            }
            if (Arrays.equals(window, wanted)) {
                starts.add(i - p.length() + 1);
            }
        }
        return starts;
    }
}
