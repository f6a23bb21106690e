class Solution {
    public String addBinary(String a, String b) {
        StringBuilder digits = new StringBuilder();
        int carry = 0;
        for (int i = a.length() - 1, j = b.length() - 1; i >= 0 || j >= 0 || carry > 0; i--, j--) {
            int total = carry + (i >= 0 ? a.charAt(i) - '0' : 0) + (j >= 0 ? b.charAt(j) - '0' : 0);
            digits.append(total % 2);
            carry = total / 2;
        }
        return digits.reverse().toString();
    }
}
