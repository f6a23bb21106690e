function twoSum(numbers, target) {
  let lo = 0;
  let hi = numbers.length - 1;
  while (numbers[lo] + numbers[hi] !== target) {
    if (numbers[lo] + numbers[hi] < target) {
      lo++;
    } else {
      hi--;
    }
  }
  return [lo + 1, hi + 1];
}
