class Solution {
public:
    vector<vector<string>> partition(string s) {
        vector<vector<string>> found;
        vector<string> pieces;
        function<void(size_t)> cut = [&](size_t start) {
            if (start == s.size()) {
                found.push_back(pieces);
            }
            for (size_t end = start + 1; end <= s.size(); end++) {
                string piece = s.substr(start, end - start);
                if (equal(piece.begin(), piece.end(), piece.rbegin())) {
                    pieces.push_back(piece);
                    cut(end);
                    pieces.pop_back();
                }
            }
        };
        cut(0);
        return found;
    }
};
