function findCheapestPrice(n, flights, src, dst, k) {
  const least = new Array(n).fill(Infinity);
  least[src] = 0;
  for (let stops = 0; stops <= k; stops++) {
    const before = [...least];
    for (const [from, to, price] of flights) {
      least[to] = Math.min(least[to], before[from] + price);
    }
  }
  return least[dst] === Infinity ? -1 : least[dst];
}
