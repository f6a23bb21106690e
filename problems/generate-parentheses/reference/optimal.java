class Solution {
    public List<String> generateParenthesis(int n) {
        List<String> found = new ArrayList<>();
        extend(new char[2 * n], 0, 0, found);
        return found;
    }

    private void extend(char[] text, int opened, int closed, List<String> found) {
        if (opened + closed == text.length) {
            found.add(new String(text));
            return;
        }
        if (opened < text.length / 2) {
            text[opened + closed] = '(';
            extend(text, opened + 1, closed, found);
        }
        if (closed < opened) {
            text[opened + closed] = ')';
            extend(text, opened, closed + 1, found);
        }
    }
}
