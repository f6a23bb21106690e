// Package shell writes and reads words as a POSIX shell does. It runs nothing.
package shell

import (
	"strings"

	"github.com/kballard/go-shellquote"
)

const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_@%+=:,./-"

// Quote writes words so that a shell reads them back unchanged. Any word with
// an unusual character is quoted whole: shellquote.Join leaves a leading # bare,
// and the rest of the line would be a comment.
func Quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if word == "" || strings.Trim(word, plain) != "" {
			word = "'" + strings.ReplaceAll(word, "'", `'"'"'`) + "'"
		}
		quoted[i] = word
	}
	return strings.Join(quoted, " ")
}

// Split reads a line's words. It expands nothing.
func Split(line string) ([]string, error) { return shellquote.Split(line) }
