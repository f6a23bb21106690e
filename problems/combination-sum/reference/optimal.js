function combinationSum(candidates, target) {
  candidates.sort((a, b) => a - b);
  const found = [];
  const chosen = [];
  function extend(start, left) {
    if (left === 0) {
      found.push([...chosen]);
    }
    for (let i = start; i < candidates.length && candidates[i] <= left; i++) {
      chosen.push(candidates[i]);
      extend(i, left - candidates[i]);
      chosen.pop();
    }
  }
  extend(0, target);
  return found;
}
