class WordDictionary {
public:
    void addWord(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) {
                child = make_unique<TrieNode>();
            }
            node = child.get();
        }
        node->ends = true;
    }

    bool search(string word) {
        return matches(&root, word, 0);
    }

private:
    struct TrieNode {
        unique_ptr<TrieNode> children[26];
        bool ends = false;
    };

    TrieNode root;

    bool matches(const TrieNode* node, const string& pattern, size_t at) {
        if (!node) {
            return false;
        }
        if (at == pattern.size()) {
            return node->ends;
        }
        if (pattern[at] != '.') {
            return matches(node->children[pattern[at] - 'a'].get(), pattern, at + 1);
        }
        for (const auto& child : node->children) {
            if (matches(child.get(), pattern, at + 1)) {
                return true;
            }
        }
        return false;
    }
};
