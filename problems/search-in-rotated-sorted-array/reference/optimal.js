function search(nums, target) {
  let lo = 0;
  let hi = nums.length - 1;
  while (lo <= hi) {
    const mid = (lo + hi) >> 1;
    if (nums[mid] === target) {
      return mid;
    }
    const goLeft =
      nums[lo] <= nums[mid]
        ? nums[lo] <= target && target < nums[mid]
        : target < nums[mid] || target > nums[hi];
    if (goLeft) {
      hi = mid - 1;
    } else {
      lo = mid + 1;
    }
  }
  return -1;
}
