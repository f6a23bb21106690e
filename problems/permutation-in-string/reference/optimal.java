class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int[] wanted = new int[26], window = new int[26];
        s1.chars().forEach(letter -> wanted[letter - 'a']++);
        for (int i = 0; i < s2.length(); i++) {
            window[s2.charAt(i) - 'a']++;
            if (i >= s1.length()) {
                window[s2.charAt(i - s1.length()) - 'a']--;
            }
            if (Arrays.equals(window, wanted)) {
                return true;
            }
        }
        return false;
    }
}
