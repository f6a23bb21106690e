class Solution {
public:
    vector<string> letterCombinations(string digits) {
        const vector<string> keys{"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
        vector<string> found;
        function<void(const string&)> extend = [&](const string& prefix) {
            if (prefix.size() == digits.size()) {
                found.push_back(prefix);
                return;
            }
            for (char letter : keys[digits[prefix.size()] - '0']) {
                extend(prefix + letter);
            }
        };
        extend("");
        return found;
    }
};
