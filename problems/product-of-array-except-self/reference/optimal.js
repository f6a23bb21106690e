function productExceptSelf(nums) {
  const result = [];
  let left = 1;
  for (const x of nums) {
    result.push(left);
    left *= x;
  }
  let right = 1;
  for (let i = nums.length - 1; i >= 0; i--) {
    result[i] *= right;
    right *= nums[i];
  }
  return result;
}
