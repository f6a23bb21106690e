func isInterleave(s1 string, s2 string, s3 string) bool {
	if s3 == "" {
		return s1 == "" && s2 == ""
	}
	if s1 != "" && s1[0] == s3[0] && isInterleave(s1[1:], s2, s3[1:]) {
		return true
	}
	return s2 != "" && s2[0] == s3[0] && isInterleave(s1, s2[1:], s3[1:])
}
