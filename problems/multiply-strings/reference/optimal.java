class Solution {
    public String multiply(String num1, String num2) {
        int[] columns = new int[num1.length() + num2.length()];
        for (int i = num1.length() - 1; i >= 0; i--) {
            for (int j = num2.length() - 1; j >= 0; j--) {
                int total = columns[i + j + 1] + (num1.charAt(i) - '0') * (num2.charAt(j) - '0');
                columns[i + j + 1] = total % 10;
                columns[i + j] += total / 10;
            }
        }
        StringBuilder product = new StringBuilder();
        for (int digit : columns) {
            if (digit != 0 || product.length() > 0) {
                product.append(digit);
            }
        }
        return product.length() == 0 ? "0" : product.toString();
    }
}
