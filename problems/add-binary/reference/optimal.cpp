class Solution {
public:
    string addBinary(string a, string b) {
        string digits;
        int carry = 0;
        for (int i = a.size() - 1, j = b.size() - 1; i >= 0 || j >= 0 || carry > 0; i--, j--) {
            int total = carry + (i >= 0 ? a[i] - '0' : 0) + (j >= 0 ? b[j] - '0' : 0);
            digits.push_back('0' + total % 2);
            carry = total / 2;
        }
        reverse(digits.begin(), digits.end());
        return digits;
    }
};
