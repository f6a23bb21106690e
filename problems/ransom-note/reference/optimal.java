class Solution {
    public boolean canConstruct(String ransomNote, String magazine) {
        int[] supply = new int[26];
        magazine.chars().forEach(letter -> supply[letter - 'a']++);
        for (int i = 0; i < ransomNote.length(); i++) {
            if (--supply[ransomNote.charAt(i) - 'a'] < 0) {
                return false;
            }
        }
        return true;
    }
}
