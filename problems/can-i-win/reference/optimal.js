function canIWin(maxChoosableInteger, desiredTotal) {
  if ((maxChoosableInteger * (maxChoosableInteger + 1)) / 2 < desiredTotal) {
    return false;
  }
  // The used cards determine what is still needed, so they alone are the key.
  const memo = new Map();

  function canWin(used, need) {
    if (!memo.has(used)) {
      let wins = false;
      for (let card = maxChoosableInteger; card >= 1 && !wins; card--) {
        const bit = 1 << (card - 1);
        wins = (used & bit) === 0 && (card >= need || !canWin(used | bit, need - card));
      }
      memo.set(used, wins);
    }
    return memo.get(used);
  }

  return canWin(0, desiredTotal);
}
