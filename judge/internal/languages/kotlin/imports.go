package kotlin

import (
	"bytes"
	"regexp"
	"strings"

	"chalkboard/judge/internal/run/scan"
)

// A function needs no import for these. But java.util would then hide Kotlin's own ArrayDeque,
// which takes null and is a list, so a file gets that one unless it seems written for Java's.
const (
	imports     = "import java.util.*; import kotlin.math.*; "
	kotlinDeque = "import kotlin.collections.ArrayDeque; "
	javaDeque   = "import java.util.ArrayDeque; "
)

func addImports(s *scan.Source) {
	text := imports
	if s.Has(`\bArrayDeque\b`) && !s.Has(`\bimport\s+(?:[\w.]+\.ArrayDeque\b|java\.util\.\*)`) {
		if text += kotlinDeque; s.Has(`\.(?:(?:poll|peek|offer)(?:First|Last)?|push|pop)\s*\(|:\s*(?:Deque|Queue)\s*<`) {
			text = imports + javaDeque
		}
	}
	s.Insert(s.Find(`\A(?:\s*@file:.*\n)*`)[0][1], text)
}

// otherImports takes back an import that clashes with the file's own, or tries the other ArrayDeque.
func otherImports(source []byte, complaint string) []byte {
	says := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(complaint) }
	swap := func(from, to string) []byte {
		if !bytes.Contains(source, []byte(from)) {
			return nil
		}
		return bytes.Replace(source, []byte(from), []byte(to), 1)
	}
	switch {
	case says(`ambigu`) && regexp.MustCompile(`(?m)^\s*import\s+java\.lang\.Math\.\*`).Match(source):
		return swap(imports, "import java.util.*; ")
	case says(`ambigu`):
		return swap(imports, "import kotlin.math.*; ")
	case !says(`unresolved reference|ArrayDeque`):
		return nil
	case bytes.Contains(source, []byte(imports+kotlinDeque)):
		return swap(imports+kotlinDeque, imports+javaDeque)
	}
	return swap(imports+javaDeque, imports+kotlinDeque)
}

// reword also lets a file call what Kotlin has withdrawn but still holds, such as toLowerCase.
func reword(source []byte, complaint string) []byte {
	const suppress = `@file:Suppress("DEPRECATION_ERROR") `
	if strings.Contains(complaint, "is deprecated") && !bytes.Contains(source, []byte("@file:Suppress")) {
		return append([]byte(suppress), source...)
	}
	return otherImports(source, complaint)
}
