class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter];
                if (!child) {
                    child = make_unique<TrieNode>();
                }
                node = child.get();
            }
            node->word = &word;
        }
        vector<string> found;
        for (int row = 0; row < int(board.size()); row++) {
            for (int column = 0; column < int(board[0].size()); column++) {
                explore(board, row, column, root, found);
            }
        }
        return found;
    }

private:
    struct TrieNode {
        map<char, unique_ptr<TrieNode>> children;
        const string* word = nullptr;
    };

    void explore(vector<vector<char>>& board, int row, int column, TrieNode& parent, vector<string>& found) {
        if (row < 0 || row == int(board.size()) || column < 0 || column == int(board[0].size())) {
            return;
        }
        char letter = board[row][column];
        auto entry = parent.children.find(letter);
        if (entry == parent.children.end()) {
            return;
        }
        TrieNode& node = *entry->second;
        if (node.word) {
            found.push_back(*node.word);
            node.word = nullptr;
        }
        board[row][column] = '#';
        explore(board, row - 1, column, node, found);
        explore(board, row + 1, column, node, found);
        explore(board, row, column - 1, node, found);
        explore(board, row, column + 1, node, found);
        board[row][column] = letter;
        // Nothing is left to find down this branch.
        if (node.children.empty()) {
            parent.children.erase(entry);
        }
    }
};
