function missingNumber(nums) {
  return nums.reduce((missing, x, i) => missing ^ i ^ x, nums.length);
}
