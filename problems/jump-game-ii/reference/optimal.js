function jump(nums) {
  let jumps = 0;
  let levelEnd = 0;
  let reach = 0;
  for (let i = 0; i < nums.length - 1; i++) {
    reach = Math.max(reach, i + nums[i]);
    if (i === levelEnd) {
      jumps++;
      levelEnd = reach;
    }
  }
  return jumps;
}
