class Solution {
    public int largestRectangleArea(int[] heights) {
        Deque<Integer> rising = new ArrayDeque<>();
        int best = 0;
        for (int right = 0; right <= heights.length; right++) {
            // An extra bar of height 0 empties the stack.
            int height = right < heights.length ? heights[right] : 0;
            while (!rising.isEmpty() && heights[rising.peek()] >= height) {
                int bar = rising.pop();
                int left = rising.isEmpty() ? 0 : rising.peek() + 1;
                best = Math.max(best, heights[bar] * (right - left));
            }
            rising.push(right);
        }
        return best;
    }
}
