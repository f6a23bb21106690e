function maxProfit(prices) {
  let holding = -prices[0];
  let sold = 0;
  let free = 0;
  for (const price of prices) {
    const soldToday = holding + price;
    holding = Math.max(holding, free - price);
    free = Math.max(free, sold);
    sold = soldToday;
  }
  return Math.max(sold, free);
}
