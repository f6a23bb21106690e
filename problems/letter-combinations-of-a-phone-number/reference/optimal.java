class Solution {
    private static final String[] KEYS = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    public List<String> letterCombinations(String digits) {
        List<String> found = new ArrayList<>();
        extend(digits, "", found);
        return found;
    }

    private void extend(String digits, String prefix, List<String> found) {
        if (prefix.length() == digits.length()) {
            found.add(prefix);
            return;
        }
        for (char letter : KEYS[digits.charAt(prefix.length()) - '0'].toCharArray()) {
            extend(digits, prefix + letter, found);
        }
    }
}
