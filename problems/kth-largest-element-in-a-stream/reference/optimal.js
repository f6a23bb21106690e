class KthLargest {
  constructor(k, nums) {
    this.k = k;
    this.largest = new PriorityQueue((a, b) => a - b);
    for (const x of nums) {
      this.add(x);
    }
  }

  add(val) {
    this.largest.enqueue(val);
    if (this.largest.size() > this.k) {
      this.largest.dequeue();
    }
    return this.largest.front();
  }
}
