function permute(nums) {
  const found = [];
  function fill(place) {
    if (place === nums.length) {
      found.push([...nums]);
    }
    for (let i = place; i < nums.length; i++) {
      [nums[place], nums[i]] = [nums[i], nums[place]];
      fill(place + 1);
      [nums[place], nums[i]] = [nums[i], nums[place]];
    }
  }
  fill(0);
  return found;
}
