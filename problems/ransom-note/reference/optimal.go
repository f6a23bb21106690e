func canConstruct(ransomNote string, magazine string) bool {
	var supply [26]int
	for _, letter := range magazine {
		supply[letter-'a']++
	}
	for _, letter := range ransomNote {
		if supply[letter-'a'] == 0 {
			return false
		}
		supply[letter-'a']--
	}
	return true
}
