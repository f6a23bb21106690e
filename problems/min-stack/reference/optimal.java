class MinStack {
    // Each value, with the least of it and all beneath it.
    private final Deque<int[]> layers = new ArrayDeque<>();

    public void push(int val) {
        int least = layers.isEmpty() ? val : Math.min(val, getMin());
        layers.push(new int[] {val, least});
    }

    public void pop() {
        layers.pop();
    }

    public int top() {
        return layers.peek()[0];
    }

    public int getMin() {
        return layers.peek()[1];
    }
}
