class WordDictionary {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        boolean ends;
    }

    private final TrieNode root = new TrieNode();

    public void addWord(String word) {
        TrieNode node = root;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) {
                node.children[letter - 'a'] = new TrieNode();
            }
            node = node.children[letter - 'a'];
        }
        node.ends = true;
    }

    public boolean search(String word) {
        return matches(root, word, 0);
    }

    private boolean matches(TrieNode node, String pattern, int at) {
        if (node == null) {
            return false;
        }
        if (at == pattern.length()) {
            return node.ends;
        }
        if (pattern.charAt(at) != '.') {
            return matches(node.children[pattern.charAt(at) - 'a'], pattern, at + 1);
        }
        for (TrieNode child : node.children) {
            if (matches(child, pattern, at + 1)) {
                return true;
            }
        }
        return false;
    }
}
