package paste

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// row is a line of text, and the line of the paste that it came from.
type row struct {
	number int
	text   string
}

// longLine is the length past which a line is not worth copying to mend it.
const longLine = 4 << 10

func rowsOf(text string) (rows []row) {
	for i, text := range strings.Split(text, "\n") {
		rows = append(rows, row{i + 1, strings.TrimRight(text, " \t")})
	}
	return rows
}

func joined(rows []row) string {
	var text strings.Builder
	for _, r := range rows {
		text.WriteString(r.text + "\n")
	}
	return text.String()
}

func find(rows []row, pattern matcher) int {
	return slices.IndexFunc(rows, func(r row) bool { return pattern().MatchString(r.text) })
}

var (
	opensHTML  = lazy(`(?i)^\s*<(?:p|pre|h[1-6]|div|[uo]l|li|html|body|strong|b|!doctype)[\s>]|^\w[^<]*<(?:code|strong|em)>`)
	closesHTML = lazy(`(?i)</(?:p|pre|h[1-6]|div|[uo]l|li|html|body|strong|b)>|<(?:br|hr)\s*/?>`)
	inlineTag  = lazy(`^(?:a|b|i|u|s|em|strong|span|font|sub|small|big|var|kbd|tt|mark|ins|del|meta|link|img|video|source|tbody|thead|html|body|head)$`)
	blockTag   = lazy(`^(?:p|div|hr|[uo]l|h[1-6]|table|blockquote|section|article|details|summary|center)$`)
	simple     = lazy(`^-?\w+$`)
)

// withoutHTML turns the HTML among the rows into text. Code before and after
// it is left alone, since vector<int> is no tag.
func (r *reader) withoutHTML(rows []row) []row {
	first, last := find(rows, opensHTML), len(rows)-1
	for last >= 0 && !closesHTML().MatchString(rows[last].text) {
		last--
	}
	if first < 0 || last < first {
		return rows
	}
	w := &textWriter{rows: []row{{number: rows[first].number}}, number: rows[first].number}
	tokens := html.NewTokenizer(strings.NewReader(joined(rows[first : last+1])))
	for tokens.Next() != html.ErrorToken {
		raw := string(tokens.Raw())
		next := w.number + strings.Count(raw, "\n")
		w.add(tokens.Token(), raw)
		w.number = next
	}
	// Next to code, a heading would pass for a comment.
	if at := slices.IndexFunc(w.rows, func(r row) bool { return r.text != "" }); at >= 0 && strings.HasPrefix(w.rows[at].text, "# ") {
		r.Title, w.rows = group(titleLine, w.rows[at].text), w.rows[at+1:]
	}
	return slices.Concat(rows[:first], w.rows, rows[last+1:])
}

// textWriter writes HTML as simple Markdown with no emphasis, which may fall in
// the middle of a value.
type textWriter struct {
	rows        []row
	line        strings.Builder // behind the last row
	number      int
	pre, code   int // how many are open
	hidden      bool
	superscript int // where the open one starts in the last row
}

func (w *textWriter) last() *row { return &w.rows[len(w.rows)-1] }

func (w *textWriter) write(text string) {
	last := w.last()
	if last.text == "" {
		last.number = w.number
	}
	// Adding to a string would copy a long line at each tag.
	if w.line.Len() != len(last.text) {
		w.line.Reset()
		w.line.WriteString(last.text)
	}
	w.line.WriteString(text)
	last.text = w.line.String()
}

func (w *textWriter) endLine() {
	if text := strings.TrimSpace(w.last().text); text != "" && text != "-" {
		w.rows = append(w.rows, row{number: w.number})
	}
}

func (w *textWriter) add(t html.Token, raw string) {
	opens, step := t.Type != html.EndTagToken, -1
	if opens {
		step = 1
	}
	switch name := t.Data; {
	case t.Type == html.CommentToken || t.Type == html.DoctypeToken:
	case t.Type == html.TextToken:
		w.text(t.Data)
	case name == "script" || name == "style" || name == "title":
		w.hidden = opens
	case name == "sup" && opens:
		w.write("^")
		w.superscript = len(w.last().text)
	case name == "sup":
		w.endSuperscript()
	case name == "code":
		if w.code = max(w.code+step, 0); w.pre == 0 && w.code == max(step, 0) {
			w.write("`")
		}
	case name == "li":
		if w.endLine(); opens {
			w.write("- ")
		}
	case name == "br" || name == "tr":
		w.endLine()
	case name == "td" || name == "th":
		w.write(" ")
	case name == "pre" || blockTag().MatchString(name):
		if name == "pre" {
			w.pre = max(w.pre+step, 0)
		}
		if w.endLine(); w.last().text == "" {
			w.rows = append(w.rows, row{number: w.number})
		}
		if opens && (name == "h1" || name == "h2") {
			w.write("# ")
		}
	case name == "img":
		w.write(group(badge, raw))
	case !inlineTag().MatchString(name):
		w.text(html.UnescapeString(raw)) // such as List<String>, written without escapes
	}
}

var badge = lazy(`Difficulty: (Easy|Medium|Hard)`)

func (w *textWriter) text(text string) {
	if w.hidden {
		return
	}
	for i, part := range strings.Split(clean(text), "\n") {
		if i > 0 {
			// Markdown and code may lie between the tags, so a line stays a line, except in an item.
			if w.number++; w.pre == 0 && strings.HasPrefix(w.last().text, "- ") {
				part = " " + strings.TrimSpace(part)
			} else if w.pre > 0 {
				w.rows = append(w.rows, row{number: w.number})
			} else {
				w.endLine()
			}
		}
		if w.pre > 0 || w.last().text != "" || strings.TrimSpace(part) != "" {
			w.write(part)
		}
	}
}

var (
	escape    = lazy(`\\[\\\[\]_*<>#|~.!()+-]`)
	link      = lazy(`\[([^\[\]]+)\](?:\((?:https?:|/)[^()\s]*\)|\[link\])`)
	noContent = lazy(`^\s*(?:<!--.*-->|\[link\]: \S+|!\[[^\]]*\]\(\S+\)|\[(?:中文文档|English Version)\]\(.*\)|https?://\S+)\s*$`)
)

// unescape undoes Markdown's escapes. None of them is an escape in a value.
func unescape(text string) string {
	return escape().ReplaceAllStringFunc(text, func(pair string) string { return cmp.Or(strings.TrimLeft(pair, `\`), pair) })
}

// withoutLinks keeps the words of links, and drops lines that only point elsewhere.
func withoutLinks(rows []row) []row {
	rows = slices.DeleteFunc(rows, func(r row) bool { return noContent().MatchString(r.text) })
	for i, r := range rows {
		if strings.Contains(r.text, "](") || strings.Contains(r.text, "][link]") {
			rows[i].text = link().ReplaceAllString(r.text, "$1")
		}
	}
	return rows
}

// endSuperscript brackets a long exponent, and takes back the mark of a blank one.
func (w *textWriter) endSuperscript() {
	last := w.last()
	if w.superscript > len(last.text) || len(last.text) >= longLine {
		return
	}
	base, power := last.text[:w.superscript], last.text[w.superscript:]
	if bare := strings.TrimSpace(power); bare == "" {
		last.text = strings.TrimSuffix(base, "^") + power
	} else if !simple().MatchString(bare) {
		last.text = base + "(" + power + ")"
	}
}
