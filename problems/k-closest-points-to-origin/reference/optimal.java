class Solution {
    public int[][] kClosest(int[][] points, int k) {
        Random random = new Random();
        int low = 0, high = points.length - 1;
        while (low < high) {
            int pivot = distance(points[low + random.nextInt(high - low + 1)]);
            int left = low, right = high;
            while (left <= right) {
                if (distance(points[left]) < pivot) {
                    left++;
                } else if (distance(points[right]) > pivot) {
                    right--;
                } else {
                    int[] held = points[left];
                    points[left++] = points[right];
                    points[right--] = held;
                }
            }
            if (k - 1 <= right) {
                high = right;
            } else {
                low = left;
            }
        }
        return Arrays.copyOf(points, k);
    }

    private int distance(int[] point) {
        return point[0] * point[0] + point[1] * point[1];
    }
}
