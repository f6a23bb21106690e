func ladderLength(beginWord string, endWord string, wordList []string) int {
	length := map[string]int{beginWord: 1}
	for queue := []string{beginWord}; len(queue) > 0; queue = queue[1:] {
		word := queue[0]
		if word == endWord {
			return length[word]
		}
		for _, next := range wordList {
			changes := 0
			for i := range next {
				if next[i] != word[i] {
					changes++
				}
			}
			if changes == 1 && length[next] == 0 {
				length[next] = length[word] + 1
				queue = append(queue, next)
			}
		}
	}
	return 0
}
