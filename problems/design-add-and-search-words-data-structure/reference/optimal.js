class TrieNode {
  children = new Map();
  ends = false;
}

class WordDictionary {
  root = new TrieNode();

  addWord(word) {
    let node = this.root;
    for (const letter of word) {
      if (!node.children.has(letter)) {
        node.children.set(letter, new TrieNode());
      }
      node = node.children.get(letter);
    }
    node.ends = true;
  }

  search(word) {
    function matches(node, at) {
      if (at === word.length) {
        return node.ends;
      }
      if (word[at] === ".") {
        return [...node.children.values()].some((child) => matches(child, at + 1));
      }
      return node.children.has(word[at]) && matches(node.children.get(word[at]), at + 1);
    }
    return matches(this.root, 0);
  }
}
