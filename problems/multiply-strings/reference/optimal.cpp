class Solution {
public:
    string multiply(string num1, string num2) {
        vector<int> columns(num1.size() + num2.size());
        for (int i = num1.size() - 1; i >= 0; i--) {
            for (int j = num2.size() - 1; j >= 0; j--) {
                int total = columns[i + j + 1] + (num1[i] - '0') * (num2[j] - '0');
                columns[i + j + 1] = total % 10;
                columns[i + j] += total / 10;
            }
        }
        string product;
        for (int digit : columns) {
            if (digit != 0 || !product.empty()) {
                product.push_back('0' + digit);
            }
        }
        return product.empty() ? "0" : product;
    }
};
