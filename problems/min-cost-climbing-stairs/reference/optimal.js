function minCostClimbingStairs(cost) {
  let below = 0;
  let here = 0;
  for (let i = 2; i <= cost.length; i++) {
    [below, here] = [here, Math.min(here + cost[i - 1], below + cost[i - 2])];
  }
  return here;
}
