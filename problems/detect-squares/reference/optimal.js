class DetectSquares {
  constructor() {
    this.points = [];
    this.copies = new Map();
  }

  copiesAt(x, y) {
    return this.copies.get(`${x},${y}`) ?? 0;
  }

  add([x, y]) {
    this.points.push([x, y]);
    this.copies.set(`${x},${y}`, this.copiesAt(x, y) + 1);
  }

  count([x, y]) {
    let ways = 0;
    for (const [a, b] of this.points) {
      if (a !== x && Math.abs(a - x) === Math.abs(b - y)) {
        ways += this.copiesAt(x, b) * this.copiesAt(a, y);
      }
    }
    return ways;
  }
}
