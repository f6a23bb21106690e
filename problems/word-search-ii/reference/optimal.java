class Solution {
    private static class TrieNode {
        final Map<Character, TrieNode> children = new HashMap<>();
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        TrieNode root = new TrieNode();
        for (String word : words) {
            TrieNode node = root;
            for (char letter : word.toCharArray()) {
                node = node.children.computeIfAbsent(letter, key -> new TrieNode());
            }
            node.word = word;
        }
        List<String> found = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                explore(board, row, column, root, found);
            }
        }
        return found;
    }

    private void explore(char[][] board, int row, int column, TrieNode parent, List<String> found) {
        if (row < 0 || row == board.length || column < 0 || column == board[0].length) {
            return;
        }
        char letter = board[row][column];
        TrieNode node = parent.children.get(letter);
        if (node == null) {
            return;
        }
        if (node.word != null) {
            found.add(node.word);
            node.word = null;
        }
        board[row][column] = '#';
        explore(board, row - 1, column, node, found);
        explore(board, row + 1, column, node, found);
        explore(board, row, column - 1, node, found);
        explore(board, row, column + 1, node, found);
        board[row][column] = letter;
        // Nothing is left to find down this branch.
        if (node.children.isEmpty()) {
            parent.children.remove(letter);
        }
    }
}
