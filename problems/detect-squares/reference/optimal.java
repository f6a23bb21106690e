class DetectSquares {
    private final List<int[]> points = new ArrayList<>();
    private final Map<List<Integer>, Integer> copies = new HashMap<>();

    public void add(int[] point) {
        points.add(point);
        copies.merge(List.of(point[0], point[1]), 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0], y = point[1];
        int ways = 0;
        for (int[] opposite : points) {
            int a = opposite[0], b = opposite[1];
            if (a != x && Math.abs(a - x) == Math.abs(b - y)) {
                ways += copies.getOrDefault(List.of(x, b), 0) * copies.getOrDefault(List.of(a, y), 0);
            }
        }
        return ways;
    }
}
