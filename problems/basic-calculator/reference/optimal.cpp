class Solution {
public:
    int calculate(string s) {
        vector<pair<int, int>> outer;
        int total = 0, sign = 1, term = 0;
        for (char c : s) {
            if (isdigit(c)) {
                term = term * 10 + (c - '0');
            } else if (c == '+' || c == '-') {
                total += sign * term;
                sign = c == '+' ? 1 : -1;
                term = 0;
            } else if (c == '(') {
                outer.emplace_back(total, sign);
                total = 0;
                sign = 1;
            } else if (c == ')') {
                // The whole bracket becomes a term of the sum around it.
                term = total + sign * term;
                tie(total, sign) = outer.back();
                outer.pop_back();
            }
        }
        return total + sign * term;
    }
};
