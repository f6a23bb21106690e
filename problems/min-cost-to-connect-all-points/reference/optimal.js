function minCostConnectPoints(points) {
  // Each point outside the tree, with the cost of its cheapest link to it.
  const outside = points.map(([x, y]) => ({ x, y, cost: Infinity }));
  let latest = outside.pop();
  let total = 0;
  while (outside.length > 0) {
    let nearest = 0;
    for (const [i, point] of outside.entries()) {
      point.cost = Math.min(point.cost, Math.abs(point.x - latest.x) + Math.abs(point.y - latest.y));
      if (point.cost < outside[nearest].cost) {
        nearest = i;
      }
    }
    [latest] = outside.splice(nearest, 1);
    total += latest.cost;
  }
  return total;
}
