class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> found;
        string text(2 * n, ' ');
        function<void(int, int)> extend = [&](int opened, int closed) {
            if (closed == n) {
                found.push_back(text);
                return;
            }
            if (opened < n) {
                text[opened + closed] = '(';
                extend(opened + 1, closed);
            }
            if (closed < opened) {
                text[opened + closed] = ')';
                extend(opened, closed + 1);
            }
        };
        extend(0, 0);
        return found;
    }
};
