class TrieNode {
  next = new Map();
  ends = false;
}

class Trie {
  root = new TrieNode();

  insert(word) {
    let node = this.root;
    for (const letter of word) {
      if (!node.next.has(letter)) {
        node.next.set(letter, new TrieNode());
      }
      node = node.next.get(letter);
    }
    node.ends = true;
  }

  search(word) {
    return this.find(word)?.ends ?? false;
  }

  startsWith(prefix) {
    return this.find(prefix) !== undefined;
  }

  find(prefix) {
    let node = this.root;
    for (let i = 0; node !== undefined && i < prefix.length; i++) {
      node = node.next.get(prefix[i]);
    }
    return node;
  }
}
