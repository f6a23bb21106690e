function singleNumber(nums) {
  return nums.reduce((unpaired, value) => unpaired ^ value, 0);
}
