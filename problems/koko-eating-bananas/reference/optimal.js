function minEatingSpeed(piles, h) {
  let lo = 1;
  let hi = Math.max(...piles);
  while (lo < hi) {
    const speed = Math.floor((lo + hi) / 2);
    const hours = piles.reduce((total, pile) => total + Math.ceil(pile / speed), 0);
    if (hours <= h) {
      hi = speed;
    } else {
      lo = speed + 1;
    }
  }
  return lo;
}
