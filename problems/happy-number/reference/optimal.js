function isHappy(n) {
  let slow = n;
  let fast = step(n);
  while (fast !== 1 && fast !== slow) {
    slow = step(slow);
    fast = step(step(fast));
  }
  return fast === 1;
}

function step(number) {
  let total = 0;
  for (let rest = number; rest > 0; rest = Math.floor(rest / 10)) {
    total += (rest % 10) ** 2;
  }
  return total;
}
