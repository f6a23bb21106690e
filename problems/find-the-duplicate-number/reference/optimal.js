function findDuplicate(nums) {
  let slow = nums[0];
  let fast = nums[slow];
  while (slow !== fast) {
    slow = nums[slow];
    fast = nums[nums[fast]];
  }
  // Equal walks from here and from 0 meet at the loop's entrance.
  let entrance = 0;
  while (entrance !== slow) {
    entrance = nums[entrance];
    slow = nums[slow];
  }
  return entrance;
}
