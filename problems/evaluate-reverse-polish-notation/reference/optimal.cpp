class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        vector<int> values;
        for (const string& token : tokens) {
            if (isdigit(token.back())) {
                values.push_back(stoi(token));
                continue;
            }
            int right = values.back();
            values.pop_back();
            if (token == "+") {
                values.back() += right;
            } else if (token == "-") {
                values.back() -= right;
            } else if (token == "*") {
                values.back() *= right;
            } else {
                values.back() /= right;
            }
        }
        return values.back();
    }
};
