type Trie struct{ words []string }

func Constructor() Trie { return Trie{} }

func (t *Trie) Insert(word string) { t.words = append(t.words, word) }

func (t *Trie) Search(word string) bool { return slices.Contains(t.words, word) }

func (t *Trie) StartsWith(prefix string) bool {
	for _, word := range t.words {
		if strings.HasPrefix(word, prefix) {
			return true
		}
	}
	return false
}
