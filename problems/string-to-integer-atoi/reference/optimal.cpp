class Solution {
public:
    int myAtoi(string s) {
        // s[s.size()] is a null character, which ends each step.
        size_t i = 0;
        while (s[i] == ' ') {
            i++;
        }
        bool negative = s[i] == '-';
        if (negative || s[i] == '+') {
            i++;
        }
        int value = 0;
        for (; isdigit(s[i]); i++) {
            int digit = s[i] - '0';
            if (value > (INT_MAX - digit) / 10) {
                return negative ? INT_MIN : INT_MAX;
            }
            value = value * 10 + digit;
        }
        return negative ? -value : value;
    }
};
