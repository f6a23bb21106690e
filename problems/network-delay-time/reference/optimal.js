function networkDelayTime(times, n, k) {
  const links = Array.from({ length: n }, () => []);
  for (const [sender, receiver, delay] of times) {
    links[sender - 1].push([receiver - 1, delay]);
  }
  const due = new Array(n).fill(Infinity);
  due[k - 1] = 0;
  const waiting = new Set(due.keys());
  while (waiting.size > 0) {
    const sender = [...waiting].reduce((a, b) => (due[b] < due[a] ? b : a));
    if (due[sender] === Infinity) {
      return -1;
    }
    waiting.delete(sender);
    for (const [receiver, delay] of links[sender]) {
      due[receiver] = Math.min(due[receiver], due[sender] + delay);
    }
  }
  return Math.max(...due);
}
