function subsetsWithDup(nums) {
  nums.sort((a, b) => a - b);
  const found = [];
  const chosen = [];
  function extend(start) {
    found.push([...chosen]);
    for (let i = start; i < nums.length; i++) {
      if (i === start || nums[i] !== nums[i - 1]) {
        chosen.push(nums[i]);
        extend(i + 1);
        chosen.pop();
      }
    }
  }
  extend(0);
  return found;
}
