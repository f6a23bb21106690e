class MinStack {
  constructor() {
    // Each value, with the least of it and all beneath it.
    this.layers = [];
  }

  push(val) {
    const least = this.layers.length === 0 ? val : Math.min(val, this.getMin());
    this.layers.push({ value: val, least });
  }

  pop() {
    this.layers.pop();
  }

  top() {
    return this.layers.at(-1).value;
  }

  getMin() {
    return this.layers.at(-1).least;
  }
}
