function myAtoi(s) {
  const greatest = 2 ** 31 - 1;
  let i = 0;
  while (s[i] === " ") {
    i++;
  }
  const negative = s[i] === "-";
  if (negative || s[i] === "+") {
    i++;
  }
  let value = 0;
  for (; i < s.length && s[i] >= "0" && s[i] <= "9"; i++) {
    value = value * 10 + Number(s[i]);
    if (value > greatest) {
      return negative ? -greatest - 1 : greatest;
    }
  }
  return negative ? -value : value;
}
