package cpp

import "regexp"

// qualifyHidden rewrites a member such as `stack<int> stack;`, which GCC refuses
// unless the type is spelled std::stack.
func qualifyHidden(source []byte, complaint string) (changed []byte) {
	hidden := regexp.MustCompile(`declaration of \W+std::(?:__\w+::)?(\w+)<.* changes meaning of \W+(\w+)`)
	for _, m := range hidden.FindAllStringSubmatch(complaint, -1) {
		if m[1] == m[2] {
			source = regexp.MustCompile(`([^\w:.])(`+m[1]+`\s*<)`).ReplaceAll(source, []byte("${1}std::$2"))
			changed = source
		}
	}
	return changed
}
