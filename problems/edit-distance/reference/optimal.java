class Solution {
    public int minDistance(String word1, String word2) {
        int n = word2.length();
        int[] above = IntStream.rangeClosed(0, n).toArray();
        for (int i = 0; i < word1.length(); i++) {
            int[] row = new int[n + 1];
            row[0] = i + 1;
            for (int j = 0; j < n; j++) {
                if (word1.charAt(i) == word2.charAt(j)) {
                    row[j + 1] = above[j];
                } else {
                    row[j + 1] = 1 + Math.min(above[j], Math.min(above[j + 1], row[j]));
                }
            }
            above = row;
        }
        return above[n];
    }
}
