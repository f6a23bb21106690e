package problem

import "strings"

// unreadInComments finds the unread constraints of a problem that was pasted
// before problem.yaml had a key for them. An author who has since written
// constraints has dealt with them.
func (m *Manifest) unreadInComments(text string) []string {
	_, comments, _ := strings.Cut(text, "\n# To check against the original:")
	if m.Unread != nil || len(m.Constraints) > 0 {
		return m.Unread
	}
	var unread []string
	for line := range strings.Lines(comments) {
		why, sentence, _ := strings.Cut(strings.TrimSpace(line), ": ")
		if strings.HasPrefix(why, "# - not checked") || why == "# - checked only in part" {
			unread = append(unread, sentence)
		}
	}
	return unread
}
