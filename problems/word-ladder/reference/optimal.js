function ladderLength(beginWord, endWord, wordList) {
  const unseen = new Set(wordList);
  unseen.delete(beginWord);
  const queue = [[beginWord, 1]];
  for (const [word, length] of queue) {
    if (word === endWord) {
      return length;
    }
    for (let i = 0; i < word.length; i++) {
      const before = word.slice(0, i);
      const after = word.slice(i + 1);
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        const changed = before + letter + after;
        if (unseen.delete(changed)) {
          queue.push([changed, length + 1]);
        }
      }
    }
  }
  return 0;
}
