function calculate(s) {
  const outer = [];
  let total = 0;
  let sign = 1;
  let term = 0;
  for (const c of s) {
    if (c >= "0" && c <= "9") {
      term = term * 10 + Number(c);
    } else if (c === "+" || c === "-") {
      total += sign * term;
      sign = c === "+" ? 1 : -1;
      term = 0;
    } else if (c === "(") {
      outer.push([total, sign]);
      total = 0;
      sign = 1;
    } else if (c === ")") {
      // The whole bracket becomes a term of the sum around it.
      term = total + sign * term;
      [total, sign] = outer.pop();
    }
  }
  return total + sign * term;
}
