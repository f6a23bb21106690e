class TrieNode {
  children = new Map();
  word = null;
}

function findWords(board, words) {
  const root = new TrieNode();
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) {
        node.children.set(letter, new TrieNode());
      }
      node = node.children.get(letter);
    }
    node.word = word;
  }

  const found = [];
  function explore(row, column, parent) {
    const letter = board[row]?.[column];
    const node = parent.children.get(letter);
    if (node === undefined) {
      return;
    }
    if (node.word !== null) {
      found.push(node.word);
      node.word = null;
    }
    board[row][column] = "#";
    explore(row - 1, column, node);
    explore(row + 1, column, node);
    explore(row, column - 1, node);
    explore(row, column + 1, node);
    board[row][column] = letter;
    // Nothing is left to find down this branch.
    if (node.children.size === 0) {
      parent.children.delete(letter);
    }
  }
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[0].length; column++) {
      explore(row, column, root);
    }
  }
  return found;
}
