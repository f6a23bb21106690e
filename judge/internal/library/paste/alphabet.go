package paste

import (
	"slices"
	"strings"
)

var (
	letterSpan = lazy(`(?i)^(?:(?:(?:lower|upper)[- ]?case |english )*(?:letters|digits?|characters) )?(?:from |between |in the range )?[(\[]?'?\b(\w)'? ?(?:-|to|through|(and|,)) ?'?(\w)\b'?[)\]]?`)
	letterKind = lazy(`(?i)^(?:english |latin )?(?:(?:lower|upper|small|capital)[- ]?(?:case)?(?: (?:and/or|and|or) | ?/ ?| |$|\b))+(?:(?:english|latin|alphabet\w*|letters?|characters?)\b ?)*|` +
		`^(?:(?:english|latin|alphabetic(?:al)?) )?(?:letters?|alphabets?)(?: \((?:both )?(?:lower|upper)[^)]*\))?|^english characters`)
	// In "the letters 'A' and 'B'" the kind only introduces its members.
	listedKind   = lazy(`(?i)^((?:(?:(?:lower|upper)[- ]?case|english|capital) )*(?:letters?|digits?) ?(?:[:({\[]|from|in)? ?)(?:['"]\w['"]|\d\b)`)
	quoted       = lazy(`^(?:'(\\.|[^']+|')'|"([^"]+)")`)
	alphabetWord = lazy(`(?i)^(?:(digits?|numbers|(?:white|empty |blank )?spaces?|printable ascii|ascii|symbols|\d(?:'?s)?)\b|` +
		`(?:only|and/or|and|or|either|an?|the|both|of|one|from|set|string|following|special|inclusive|characters?|parenthes[ei]s|square|brackets|` +
		`dots?|periods?|commas?|dash(?:es)?|hyphens?|underscores?|slash(?:es)?|plus|minus|signs?|stars?|asterisks?|exclamation|question|marks?|new line|tab|\(excluding the quotes\))\b|[,:{}()\[\]]|([*#%@$?!&|+._]))`)
	bareLetters   = lazy(`^(?:the )?(?:(?:characters|letters) )?((?:[a-zA-Z], )+(?:[a-zA-Z] )?(?:and|or) [a-zA-Z])(?: characters| letters)?$`)
	oneLetterWord = lazy(`\b[a-zA-Z]\b`)
	namedMark     = lazy(`(?i)\b(?:parenthes[ei]s|brackets|dots?|periods?|commas?|dash(?:es)?|hyphens?|underscores?|slash(?:es)?|plus|minus|stars?|asterisks?|marks?|special characters?)\b`)
)

// alphabet turns "lowercase English letters and '*'" into a-z*, or else "".
func alphabet(text string) string {
	var spans []string
	singles, whole := "", strings.ReplaceAll(text, "(excluding the quotes)", "")
	if m := bareLetters().FindStringSubmatch(whole); m != nil {
		return strings.Join(oneLetterWord().FindAllString(m[1], -1), "")
	}
	for text = strings.TrimSpace(whole); text != ""; text = strings.TrimSpace(text) {
		if m := letterSpan().FindStringSubmatch(text); m != nil && m[1] < m[3] && (m[2] == "" || strings.Contains(m[0], "between") || strings.Contains(m[0], "range")) {
			text, spans = text[len(m[0]):], append(spans, m[1]+"-"+m[3])
		} else if kind := group(listedKind, text); kind != "" {
			text = text[len(kind):]
		} else if kind := strings.ToLower(letterKind().FindString(text)); kind != "" {
			lower, upper := strings.Contains(kind, "lower") || strings.Contains(kind, "small"), strings.Contains(kind, "upper") || strings.Contains(kind, "capital")
			if text = text[len(kind):]; lower || !upper {
				spans = append(spans, "a-z")
			}
			if upper || !lower {
				spans = append(spans, "A-Z")
			}
		} else if m := quoted().FindStringSubmatch(text); m != nil {
			marks := strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\\`, `\`).Replace(m[1] + m[2])
			if len(marks) > 1 && word().MatchString(marks) && !strings.Contains(whole, "from the string") {
				return "" // a word in quotes is no list of characters
			}
			text, singles = text[len(m[0]):], singles+marks
		} else if m := alphabetWord().FindStringSubmatch(text); m != nil {
			text, singles = text[len(m[0]):], singles+m[2]
			switch kind := strings.ToLower(m[1]); {
			case kind == "":
			case strings.Contains(kind, "space"):
				singles += " "
			case kind[0] <= '9':
				singles += kind[:1]
			case kind == "symbols":
				spans = append(spans, "!-/", ":-@", "[-`", "{-~")
			case strings.Contains(kind, "ascii"):
				spans = append(spans, " -~")
			default:
				spans = append(spans, "0-9")
			}
		} else {
			return ""
		}
	}
	if marks := namedMark().FindAllString(whole, -1); len(marks) == 1 && strings.TrimSpace(singles) == "" && plainMarks()[strings.ToLower(marks[0])] != "" {
		singles += plainMarks()[strings.ToLower(marks[0])]
	} else if len(marks) > 0 && strings.TrimSpace(singles) == "" {
		return "" // it names marks without showing them
	}
	return spelledAlphabet(spans, singles)
}

// plainMarks lists the names that leave no doubt which characters are meant.
func plainMarks() map[string]string {
	return map[string]string{"parentheses": "()", "dots": ".", "periods": ".", "commas": ",", "hyphens": "-", "dashes": "-", "underscores": "_", "asterisks": "*"}
}

func spelledAlphabet(spans []string, singles string) (chars string) {
	for i, span := range spans {
		if !slices.Contains(spans[:i], span) {
			chars += span
		}
	}
	for i, r := range singles {
		if r != '-' && !strings.ContainsRune(singles[:i], r) {
			chars += string(r)
		}
	}
	if strings.Contains(singles, "-") {
		chars += "-" // at the end it stands for itself
	}
	return chars
}
