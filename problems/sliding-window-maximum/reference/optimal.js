function maxSlidingWindow(nums, k) {
  const maxima = [];
  const falling = []; // from front on: indices, with falling values
  let front = 0;
  for (let i = 0; i < nums.length; i++) {
    while (falling.length > front && nums[falling.at(-1)] <= nums[i]) {
      falling.pop();
    }
    falling.push(i);
    if (falling[front] === i - k) {
      front++;
    }
    if (i >= k - 1) {
      maxima.push(nums[falling[front]]);
    }
  }
  return maxima;
}
