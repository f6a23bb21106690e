func ladderLength(beginWord string, endWord string, wordList []string) int {
	unseen := map[string]bool{}
	for _, word := range wordList {
		unseen[word] = word != beginWord
	}
	layer := []string{beginWord}
	for length := 1; len(layer) > 0; length++ {
		var next []string
		for _, word := range layer {
			if word == endWord {
				return length
			}
			changed := []byte(word)
			for i := range changed {
				for letter := byte('a'); letter <= 'z'; letter++ {
					changed[i] = letter
					if unseen[string(changed)] {
						delete(unseen, string(changed))
						next = append(next, string(changed))
					}
				}
				changed[i] = word[i]
			}
		}
		layer = next
	}
	return 0
}
