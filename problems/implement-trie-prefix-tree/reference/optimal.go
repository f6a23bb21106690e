type Trie struct {
	next [26]*Trie
	ends bool
}

func Constructor() Trie {
	return Trie{}
}

func (t *Trie) Insert(word string) {
	for _, letter := range word {
		if t.next[letter-'a'] == nil {
			t.next[letter-'a'] = &Trie{}
		}
		t = t.next[letter-'a']
	}
	t.ends = true
}

func (t *Trie) Search(word string) bool {
	node := t.find(word)
	return node != nil && node.ends
}

func (t *Trie) StartsWith(prefix string) bool {
	return t.find(prefix) != nil
}

func (t *Trie) find(prefix string) *Trie {
	for i := 0; i < len(prefix) && t != nil; i++ {
		t = t.next[prefix[i]-'a']
	}
	return t
}
