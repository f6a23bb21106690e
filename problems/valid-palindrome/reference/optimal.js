function isPalindrome(s) {
  const kept = /[a-z0-9]/i;
  let lo = 0;
  let hi = s.length - 1;
  while (lo < hi) {
    if (!kept.test(s[lo])) {
      lo++;
    } else if (!kept.test(s[hi])) {
      hi--;
    } else if (s[lo].toLowerCase() !== s[hi].toLowerCase()) {
      return false;
    } else {
      lo++;
      hi--;
    }
  }
  return true;
}
