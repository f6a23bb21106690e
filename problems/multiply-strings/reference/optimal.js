function multiply(num1, num2) {
  const columns = new Array(num1.length + num2.length).fill(0);
  for (let i = num1.length - 1; i >= 0; i--) {
    for (let j = num2.length - 1; j >= 0; j--) {
      const total = columns[i + j + 1] + Number(num1[i]) * Number(num2[j]);
      columns[i + j + 1] = total % 10;
      columns[i + j] += Math.floor(total / 10);
    }
  }
  return columns.join("").replace(/^0+/, "") || "0";
}
