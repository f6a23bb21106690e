class Trie {
public:
    void insert(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->next[letter - 'a'];
            if (!child) {
                child = make_unique<TrieNode>();
            }
            node = child.get();
        }
        node->ends = true;
    }

    bool search(string word) {
        const TrieNode* node = find(word);
        return node && node->ends;
    }

    bool startsWith(string prefix) {
        return find(prefix) != nullptr;
    }

private:
    struct TrieNode {
        unique_ptr<TrieNode> next[26];
        bool ends = false;
    };

    TrieNode root;

    const TrieNode* find(const string& prefix) const {
        const TrieNode* node = &root;
        for (size_t i = 0; node && i < prefix.size(); i++) {
            node = node->next[prefix[i] - 'a'].get();
        }
        return node;
    }
};
