class Solution {
    public int numDistinct(String s, String t) {
        int[] ways = new int[t.length() + 1];
        ways[0] = 1;
        for (char letter : s.toCharArray()) {
            // Downward, so that this letter fills only one place.
            for (int j = t.length() - 1; j >= 0; j--) {
                if (t.charAt(j) == letter) {
                    ways[j + 1] += ways[j];
                }
            }
        }
        return ways[t.length()];
    }
}
