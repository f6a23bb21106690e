package paste

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"chalkboard/judge/internal/spec/value"
)

// phrase is a stock sentence, and what it means. m holds the groups of its pattern.
type phrase struct {
	pattern *regexp.Regexp
	read    func(c *ruleReader, m []string) error
}

const (
	is       = ` (?:is|are|will be|(?:is|are) guaranteed to be|(?:is|are) also|must be|is always|will always be) `
	unique   = `(?:all )?(?:pairwise |mutually )?(?:unique|distinct|different)(?: from each other)?`
	inRange  = `(?:in|within|from|between|the)(?: the)?(?: inclusive)?(?: range)?(?: of)? ?(?:\[(.+?)(?:, ?|\.\.)(.+)\]|(?:from )?(.+?) (?:to|and) (.+?))(?:,? \(?inclusive\)?)?`
	hasNo    = ` (?:(?:(?:does|do|will|must) not|cannot) (?:have|contain)(?: any)?|(?:has|have|contains?|(?:is|are) guaranteed to (?:have|contain)) no|(?:doesn't|don't) (?:have|contain)(?: any)?) `
	links    = `(?:edges?|roads?|connections?|paths?|flights?|highways?|links?|routes?)`
	theGraph = `(?:the )?(?:given |input )?(?:\w+ )??(?:graph|network)(?: \w+)??`
	ordering = `(?:sorted(?: in)?(?: an?)? ?|in |an? )?((?:strictly |non-?)?(?:increasing|decreasing|ascending|descending)|lexicographical(?:ly)?)?(?: order| array)?`
)

var phrases = sync.OnceValue(func() (all []phrase) {
	add := func(pattern string, read func(c *ruleReader, m []string) error) {
		all = append(all, phrase{regexp.MustCompile(`(?i)^(?:` + pattern + `)$`), read})
	}
	// about reads a phrase for each subject of its first group.
	about := func(pattern string, read func(c *ruleReader, p subject, m []string) error) {
		add(pattern, func(c *ruleReader, m []string) error {
			return c.each(m[1], func(p subject) error { return read(c, p, m) })
		})
	}
	// of applies a rule, in which %[1]s is each subject of the first group that matched.
	of := func(pattern, rule string) {
		add(pattern, func(c *ruleReader, m []string) error {
			return c.each(cmp.Or(m[1:]...), func(p subject) error { return c.rule(rule, p.text) })
		})
	}
	means := func(pattern string, templates ...string) {
		add(pattern, func(c *ruleReader, m []string) error {
			return forEach(templates, func(text string) error {
				for i, group := range m {
					text = strings.ReplaceAll(text, fmt.Sprint("$", i), group)
				}
				return c.relate(text)
			})
		})
	}
	matching := func(pattern, regex string) {
		add(pattern, func(c *ruleReader, m []string) error { return c.match(cmp.Or(m[1:]...), regex) })
	}

	// These restrict nothing.
	add(`answers? within .* (?:accepted|considered).*|.* (?:are|is) (?:all )?(?:an )?integers?(?: values)?|.* (?:are|is) playing optimally|at least one call will be made to .*|Node\.random is null or .*|.* (?:may|might|can|could) (?:contain|have|be|include) (?:\w+ ){0,2}(?:duplicates?|multiple|repeated|self|cycles|leading|empty|disconnected|negative)\b[^,]*|`+
		`.* (?:is|are) not (?:necessarily|guaranteed) .*|(?:the )?(?:input|test ?cases?)(?: is| are)? generated such that:?|follow[- ]?up.*|.* (?:extra|additional) (?:space|memory)\b.*|<(?:style|span|div)\b.*|`+
		`(?:the )?answer is (?:guaranteed to be )?unique under the given .*|you can always .* for all test cases|there (?:is|will be) at least one valid answer for the given n|`+
		`.* (?:surrounded by|outside (?:of )?the|plays? optimally|(?:an )?(?:infinite|unlimited) (?:number|supply|amount))\b[^,]* (?:water|grid|array|each .*|optimally)|(?:you|your \w+) (?:must|should|may not|cannot) .*`,
		func(*ruleReader, []string) error { return nil })

	add(`(?:the )?(?:total )?number of (?:the )?nodes(?: (?:in|of) (.+?))?`+is+`(?:`+inRange+`|(?:in the |exactly |equal to )?(\w+))`, (*ruleReader).countNodes)
	add(`(\S+) == (\S+) or (.+) <= (\S+) (<=?) (.+)|(.+) <= (\S+) (<=?) (.+) or (\S+) == (\S+)`, func(c *ruleReader, m []string) error {
		term, hi := m[1]+m[11], m[6]+m[10]
		if m[5]+m[9] == "<" {
			hi += " - 1"
		}
		spell := func(text string) string { return strings.Join(c.terms(text), ", ") }
		if term != m[4]+m[8] {
			return errUnread
		}
		return c.rule("%s in {%s, %s..%s}", spell(term), spell(m[2]+m[12]), spell(m[3]+m[7]), spell(hi))
	})
	add(`all (?:the )?(?:(?:strings|words|rows) (?:in|of) )?(\w+)(?:\[i\])? (?:have|are of) (?:the same|equal) length|(\w+)\[i\]\.length == \w+\[j\]\.length(?: for .*)?`, func(c *ruleReader, m []string) error {
		if m[2] != "" && strings.Count(m[0], m[2]+"[") != 2 {
			return errUnread
		}
		return c.each(m[1]+m[2], func(p subject) error {
			if !isTable(p.Param) {
				return errUnread
			}
			p.Rectangular = true
			return nil
		})
	})
	about(`(.+?) (?:has|have|will have|contains) (?:between (\S+) and|at most) (\S+) nodes`, func(c *ruleReader, p subject, m []string) error {
		return c.between(cmp.Or(m[2], "0"), p.text+".length", m[3])
	})
	about(`(\S+) == (\S+)((?:,? (?:or )?(?:\S+ == )?\S+)+)`, func(c *ruleReader, p subject, m []string) error {
		return c.consist(p, m[2]+strings.ReplaceAll(m[3], m[1]+" == ", ""), true)
	})
	add(`(\w+)\[i\] != (\w+)\[j\](?:,? (?:for|if|when|where) (?:all |any |every )?\(?(?:0 <= )?i (?:!=|<) j\b.*)?`, func(c *ruleReader, m []string) error {
		if m[1] != m[2] {
			return errUnread
		}
		return c.distinct(m[1])
	})
	add(`(\w+) and (\w+) are anagrams(?: of each other)?`, func(c *ruleReader, m []string) error { return c.drawnFrom(m[2], "anagram", m[1]) })
	means(`(\w+) is a valid index (?:of|in) (\w+)`, "0 <= $1 < $2.length")
	means(`(\w+) is -1 or a valid index in the linked[- ]list`, "-1 <= $1 < head.length")
	add(`(\S+)`+is+`a power of (?:2|two)`, func(c *ruleReader, m []string) error {
		return c.rule("2^62 %% %[1]s == 0; %[1]s is a power of two", strings.Join(c.terms(m[1]), ""))
	})
	add(`(.+?(?: (?:contains?|has) (?:only )?`+unique+` \w+| (?:is|are) `+unique+`)),? (?:and )?(sorted.*)`, func(c *ruleReader, m []string) error {
		what := subjectEnd().Split(m[1], 2)[0]
		return cmp.Or(c.distinct(what), c.each(what, func(p subject) error { return c.order(p, m[2]) }))
	})
	add(`00 <= (?:hh <= 23|(?:mm|ss) <= 59)`, func(c *ruleReader, _ []string) error {
		if !c.says(`2[0-3]):[0-5]`) {
			return errUnread
		}
		return nil
	})
	about(`(?:the )?length of (.+?)`+is+inRange, func(c *ruleReader, p subject, m []string) error {
		return c.between(m[2]+m[4], p.text+".length", m[3]+m[5])
	})
	means(`(?:each node's value|the values? of (?:each|the|all) nodes?(?: in the \w+)?|(?:both of )?the given trees)(?:`+is+`| will have values )`+inRange,
		"$1$3 <= Node.val <= $2$4")
	add(`each node has a `+unique+` value `+inRange, func(c *ruleReader, m []string) error {
		return cmp.Or(c.distinct("nodes"), c.relate(m[1]+m[3]+" <= Node.val <= "+m[2]+m[4]))
	})
	add(`each node's value is (.+)`, func(c *ruleReader, m []string) error {
		return c.each("Node.val", func(p subject) error { return c.consist(p, m[1], true) })
	})
	means(`there is at least one \w+ i (?:where|such that) (\w+)\[i\] == (\d+)`, "count($1, $2) >= 1")
	add(`(.+?)`+is+`(?:an integer |integers )?`+inRange, func(c *ruleReader, m []string) error {
		between := func(term string) error { return c.between(m[2]+m[4], term, c.quantity(m[3]+m[5])) }
		if term := c.quantity(m[1]); term != m[1] {
			return between(term)
		}
		return c.each(m[1], func(p subject) error { return between(p.text) })
	})
	add(`(.+?)`+is+`(?:an? )?(even|odd)(?: integers?| numbers?)?|(.+?) (?:has|have|is of) (?:an )?(even|odd) length`, func(c *ruleReader, m []string) error {
		return forEach(splitTerms(both().ReplaceAllString(m[1]+m[3], "")), func(term string) error {
			if m[3] != "" {
				term += ".length"
			}
			return c.relate(fmt.Sprintf("%s %% 2 == %d", c.quantity(term), strings.Count(m[2]+m[4], "odd")))
		})
	})
	add(`(.+?)`+is+`an (even|odd) (?:integer|number) `+inRange, func(c *ruleReader, m []string) error {
		term := c.quantity(m[1])
		return forEach([]string{m[3] + m[5] + " <= " + term + " <= " + m[4] + m[6], fmt.Sprintf("%s %% 2 == %d", term, strings.Count(m[2], "odd"))}, c.relate)
	})
	add(`(.+?)`+is+`(?:divisible by|a multiple of) (\w+)`, func(c *ruleReader, m []string) error { return c.relate(c.quantity(m[1]) + " % " + m[2] + " == 0") })
	add(`(.+?)(?:`+is+`(?:at most|(?:less|smaller) than or equal(?: to)?|no (?:more|greater|larger) than|(less than)|(at least|greater than or equal to))| (?:does not|doesn't|will not|won't|never) exceeds?) (.+)`, func(c *ruleReader, m []string) error {
		return c.relate(c.quantity(m[1]) + map[string]string{"": " <= ", "less than": " < ", "at least": " >= ", "greater than or equal to": " >= "}[strings.ToLower(m[2]+m[3])] + c.quantity(m[4]))
	})
	add(`(.+?) (?:(?:will|always|can|is guaranteed to|are guaranteed to) )*(?:fits?|be|is|are|will) (?:in|into|inside|within|on)(?: the range of)? (?:an? )?(?:signed |standard |single )?(32|64)[- ]bits?(?: signed)?(?: int(?:eger)?s?)?`, (*ruleReader).fitResult)
	add(`(.+?)`+is+`(?:equal to|exactly)(?: the character)? (\S+)`, func(c *ruleReader, m []string) error {
		return c.relate(c.quantity(m[1]) + " == " + strings.ReplaceAll(m[2], `"`, "'"))
	})
	add(`(\S+)`+is+`(?:either )?((?:-?\d+,? )+)or an integer `+inRange, func(c *ruleReader, m []string) error {
		return c.rule("%s in {%s, %s..%s}", strings.Join(c.terms(m[1]), ""), strings.Trim(m[2], ", "), strings.Join(c.terms(m[3]+m[5]), ""), strings.Join(c.terms(m[4]+m[6]), ""))
	})
	means(`(\S+) and (\S+) are not (?:equal|the same)`, "$1 != $2")
	means(`(\S+) and (\S+) (?:have|are of) (?:the same|equal) (?:length|size)s?`, "$1.length == $2.length")
	means(`(\S+\[\d+\]) is ('.'|-?\d+)`, "$1 == $2")
	add(`there (?:is|are|will be) at most (.+?) (?:integers|elements|values) in all the (?:arrays|lists)`, func(c *ruleReader, m []string) error {
		return c.each("rows", func(p subject) error { return c.relate("sum(" + p.text + "[i].length) <= " + m[1]) })
	})

	add(`(.+?)`+is+unique, func(c *ruleReader, m []string) error { return c.distinct(m[1]) })
	add(`(.+?) (?:contains?|consists? of|has|have) (?:only |an? (?:list|set|array) of )?`+unique+` (\w+)(?: `+inRange+`)?`, func(c *ruleReader, m []string) error {
		if m[3]+m[5] != "" && c.each(m[1], func(p subject) error { return c.between(m[3]+m[5], p.text, m[4]+m[6]) }) != nil {
			return errUnread
		}
		if column := strings.TrimSuffix(m[2], "s"); len(c.columns[column]) > 0 {
			return forEach(c.columns[column], c.distinct)
		}
		return c.distinct(m[2] + " of " + m[1])
	})
	add(`there (?:are|will be) no (?:repeated|duplicated?|multiple|parallel) `+links+`(?: (?:in|among) (?:the )?(\w+)| between .*)?|(?:each|every) pair of \w+ (?:is|are|may be) connected by at most one \w+|there (?:is|will be) at most one `+links+` (?:between|connecting) (?:any|each|every) .*|`+
		theGraph+hasNo+`(?:repeated|duplicated?|multiple|parallel) `+links+`|no two `+links+` (?:are the same|connect the same .*)`, func(c *ruleReader, m []string) error { return c.graph("simple", m[1]) })
	add(`(.+?)`+hasNo+`(?:duplicates?|repeated)(?: (\w+))?|there are no (?:duplicates?|repeated)(?: (\w+))? in (.+)`, func(c *ruleReader, m []string) error {
		return c.distinct(cmp.Or(m[2], m[3], "items") + " of " + m[1] + m[4])
	})
	add(`(?:each|every) (\w+) (?:occurs|appears) at most once in (\w+)`, func(c *ruleReader, m []string) error { return c.distinct(m[1] + " of " + m[2]) })
	add(`(\w+) consists? of `+unique+` (.+ letters)`, func(c *ruleReader, m []string) error {
		return cmp.Or(c.distinct("letters of "+m[1]), c.each(m[1], func(p subject) error { return c.consist(p, m[2], false) }))
	})
	add(`each call to (\w+) will have a `+unique+` (\w+)`, func(c *ruleReader, m []string) error { return c.distinct(m[2]) })
	add(`(?:all the integers in )?each (row|column)(?: of \w+)?`+is+ordering, (*ruleReader).sortLines)
	add(`(?:all |each |both )?(?:the )?rows? and columns? (?:of|in) \w+`+is+ordering, func(c *ruleReader, m []string) error {
		return cmp.Or(c.sortLines([]string{"", "row", m[1]}), c.sortLines([]string{"", "column", m[1]}))
	})
	add(`(.+?)`+is+ordering+`(?: by (\w+)(?: in (\S+) order)?)?`, func(c *ruleReader, m []string) error {
		if m[2] == "" && !strings.Contains(m[0], "sorted") {
			return errUnread
		}
		return c.each(cmp.Or(m[3], m[1]), func(p subject) error { return c.order(p, m[2]+m[4]) })
	})
	add(`(.+?)(?:`+is+`a permutation(?: of(?: all)?(?: the)?(?: integers| numbers)? (?:`+inRange+`|\[(\w+), (?:\w+, )*\.\.\.,? (.+)\]))?| contains (?:every|each|all) (?:the )?(?:integers?|numbers?) `+inRange+`(?: exactly once)?)`,
		func(c *ruleReader, m []string) error {
			return c.each(m[1], func(p subject) error { return c.permutation(p, m[2]+m[4]+m[6]+m[8]+m[10], m[3]+m[5]+m[7]+m[9]+m[11]) })
		})
	add(`(\S+)(?:`+is+`| appears as )an? (permutation|anagram|subsequence|subset) (?:of|in) (\w+)`, func(c *ruleReader, m []string) error { return c.drawnFrom(m[1], strings.ToLower(m[2]), m[3]) })
	add(`(.+?) (?:(?:also |will |always |is guaranteed to )*(?:appears?|exists?|occurs?|be|is|are)(?: present)?(?: an? \w+| values)?|(not in|(?:will not|does not|do not|is not|are not) (?:be|appear|exist|present)(?: in)?|is not in)) ?(?:in|from)? (?:the )?(?:array |list )?(\w+)(?: array)?`, (*ruleReader).member)
	add(`(?:\w+ )??(\w+(?: and \w+)?) (?:is|are) not (\w+)`, func(c *ruleReader, m []string) error { return c.member([]string{"", m[1], "not", m[2]}) })
	add(`at least (\w+) \w+ have (?:different|distinct) (\w+)`, func(c *ruleReader, m []string) error {
		return c.each(m[2], func(p subject) error { return c.rule("unique(%s) >= %s", p.text, numeral(m[1])) })
	})
	add(`(?:(.+?) (?:contains?|has)|there (?:is|are|will be)) at least (\w+) (digit|letter|vowel|word)s?(?: in (.+))?`, func(c *ruleReader, m []string) error {
		kind := map[string]string{"digit": `\d`, "letter": `[a-zA-Z]`, "vowel": `[aeiou]`, "word": `\b\w`}[strings.ToLower(m[3])]
		return c.match(m[1]+m[4], fmt.Sprintf(`(.*%s){%s}.*`, kind, numeral(m[2])))
	})
	add(`(?:all )?(?:the )?(?:parentheses|brackets)(?: in (\w+))? are (?:balanced|well-formed)`, func(c *ruleReader, m []string) error {
		return c.each(cmp.Or(m[1], "string"), func(p subject) error { return c.rule("balanced(%s)", p.text) })
	})
	add(`no \w+ is (?:present )?in both (\w+) and (\w+)`, func(c *ruleReader, m []string) error { return c.rule("%s[i] not in %s", m[1], m[2]) })
	of(`(.+?)`+is+`an? (?:valid )?(?:binary search tree|BST)`, "bst(%s)")
	of(`(.+?)`+is+`a mountain(?: array)?`, "mountain(%s)")
	of(`(.+?)`+is+`a palindrom(?:e|ic string)`, "palindrome(%s)")
	of(`(.+?)`+is+`an? (?:balanced|valid) (?:parenthes[ei]s|bracket) (?:string|sequence)`, "balanced(%s)")
	of(`(.+?)`+is+`(?:an ascending array that is possibly rotated|sorted and rotated.*|rotated at some pivot)`, "rotated(%s)")
	add(`(.+?) (?:contains?|has|have) at least (\w+) `+unique+` \w+|there are at least (\w+) `+unique+` \w+ in (.+)`, func(c *ruleReader, m []string) error {
		return c.each(m[1]+m[4], func(p subject) error { return c.rule("unique(%s) >= %s", p.text, numeral(m[2]+m[3])) })
	})
	add(`(?:(.+?) (?:contains?|has|have)|there (?:is|are|will be|exists?)) (exactly|only|at least|at most) (\w+) (?:of each character )?((?:'.',? ?(?:and )?)+|\d)(?:'?s)?(?: ?(?:cells?|characters?))?(?: in (.+))?`, (*ruleReader).countMarks)
	add(`(?:each|every) (?:element|integer|number)(?: in (.+?))? (?:appears|will appear) (?:exactly )?(twice|three times),? (?:except(?: for)?|only) (one|two)\b.*`, func(c *ruleReader, m []string) error {
		return c.each(cmp.Or(m[1], "array"), func(p subject) error { return c.repeats(p, m[2], m[3]) })
	})

	add(`(.+?)(?: (?:is guaranteed to |will )?(?:represents?|forms?)|`+is+`)\s*(?:an? )?(?:valid )?(?:undirected )?trees?`, func(c *ruleReader, m []string) error {
		if strings.Contains(m[1], "graph") || strings.Contains(m[1], "input") {
			return c.graph("tree", "")
		}
		return c.each(m[1], func(p subject) error { return c.graph("tree", p.Name) })
	})
	add(theGraph+is+`connected|(?:you can|it is possible to) (?:reach|travel (?:to|from)) (?:any|every) \w+ (?:from|to) (?:any|every) other \w+|(?:all|every|each) (?:the )?\w+ (?:is|are|will be) (?:connected|reachable from (?:(?:any|every|each) other(?: \w+)?|\w+ [01]\b.*))|`+
		`(?:any|every|each) \w+ can (?:reach|be reached from) (?:any |every |all )?other \w+(?: directly or indirectly.*)?|there (?:is|exists) (?:at least one|a) path between (?:any|every|each) (?:two|pair of) \w+`,
		func(c *ruleReader, _ []string) error { return c.graph("connected", "") })
	add(theGraph+`(?:`+is+`(?:directed and acyclic|acyclic|a DAG|a directed acyclic graph)|`+hasNo+`cycles)`, func(c *ruleReader, _ []string) error { return c.graph("acyclic", "") })
	add(`(?:`+theGraph+hasNo+`|there are no )self[- ]?(?:loops?|edges)(?: in the graph)?((?:,| or| and)(?: no)? (?:repeated|duplicate|multiple|parallel) edges)?(?: in the graph)?`, func(c *ruleReader, m []string) error {
		if m[1] != "" && c.graph("simple", "") != nil {
			return errUnread
		}
		return c.graph("loopless", "")
	})

	add(`(.+?)(?:`+hasNo+`| represents a number that does not have )leading (?:zeroe?s?|0'?s)(?:,? except (?:for )?(?:the )?(?:number )?(?:zero|0|"0") itself)?`, func(c *ruleReader, m []string) error { return c.each(m[1], c.noLeadingZero) })
	matching(`(.+?)`+hasNo+`leading (?:or|and) trailing (?:white ?)?spaces?|there are no leading (?:or|and) trailing spaces(?: in (.+))?`, `([^ ](.*[^ ])?)?`)
	matching(`(?:all |every )?(?:the )?(?:two consecutive )?(?:words|tokens)(?: in (.+?))?`+is+`separated by (?:a single|exactly one|one|single) spaces?(?: in (.+))?|there is (?:(?:a )?single|only one|exactly one) space between (?:\w+ )*words(?: (?:of|in) (.+))?`, ` ?([^ ]+ ?)*`)
	matching(`(.+?) (?:does|do) not (?:begin|start) or end with (?:a )?spaces?`, `([^ ](.*[^ ])?)?`)
	matching(`(.+?)`+hasNo+`(?:two )?consecutive spaces`, ` ?([^ ]+ ?)*`)
	add(`(.+?)(?:`+is+`| represents? )(?:an? )?(?:valid )?(?:(?:Gregorian )?calendar )?dates? between (?:the years |Jan\S* 1\S* )(\d{4}) and (?:Dec\S* 31\S* )?(\d{4})(?: \(both inclusive\))?`, (*ruleReader).dates)
	about(`(.+?)`+is+`(?:an? )?binary (?:strings?|arrays?|matrix)`, func(c *ruleReader, p subject, m []string) error {
		return c.consist(p, "0 or 1", false)
	})
	add(`(?:each|every) node(?: in the tree)? (?:has|holds) a `+unique+` value|(?:the )?values? of (?:each|every) node(?: in the tree)?`+is+unique, func(c *ruleReader, _ []string) error { return c.distinct("nodes") })
	add(`no two (?:adjacent|consecutive) (?:\w+) (?:in|of) (.+) are (?:equal|the same)|(.+?)`+hasNo+`two (?:adjacent|consecutive) (?:equal|identical) \w+`, func(c *ruleReader, m []string) error {
		return c.each(m[1]+m[2], func(p subject) error { return c.rule("%[1]s[i] != %[1]s[i+1]", p.text) })
	})
	add(`no two (\w+)(?: (?:in|of) (\w+))? are (?:equal|the same|identical)`, func(c *ruleReader, m []string) error { return c.distinct(cmp.Or(m[2], m[1])) })
	add(`(?:(.+?) (?:contains?|has)|there is) at least one (positive|negative|non-negative) \w+(?: in (.+))?`, func(c *ruleReader, m []string) error {
		return c.each(m[1]+m[3], func(p subject) error {
			return c.rule(map[string]string{"positive": "max(%s) > 0", "negative": "min(%s) < 0", "non-negative": "max(%s) >= 0"}[strings.ToLower(m[2])], p.text)
		})
	})
	about(`(.+?)`+is+`(?:a )?(positive|non-negative|non-?zero|non-?empty|not empty)(?: integers?| numbers?)?`, func(c *ruleReader, p subject, m []string) error {
		switch how := strings.ToLower(m[2]); {
		case strings.HasSuffix(how, "empty"):
			return c.relate("1 <= " + p.text + ".length")
		case strings.HasSuffix(how, "zero"):
			return c.relate(leafOf(p.Param) + " != 0")
		}
		return c.relate(fmt.Sprint(1-strings.Count(m[2], "-"), " <= ", p.text))
	})
	add(theGraph+is+`(connected|simple) and(?: it)? (?:has|contains|there are) no (?:repeated|duplicate|multiple|parallel) `+links, func(c *ruleReader, m []string) error {
		return cmp.Or(c.graph(m[1], ""), c.graph("simple", ""))
	})
	matching(`(.+?) contains at least one word`, `.*[^ ].*`)
	matching(`(\w+)\[4\] == \w+\[7\] == '-', and all other \S+ are digits`, `\d{4}-\d\d-\d\d`)
	matching(`(.+?)`+is+`(?:given |valid times )?in the (?:format|form) "?hh:mm:ss"?`, `([01]\d|2[0-3]):[0-5]\d:[0-5]\d`)
	matching(`(.+?) starts with a letter`, `[a-zA-Z].*`)
	matching(`(.+?) starts and ends with digits`, `\d(.*\d)?`)
	matching(`(.+?)`+is+`(?:given )?in the (?:format|form) "?hh:mm"?`, `([01]\d|2[0-3]):[0-5]\d`)
	matching(`(.+?)`+is+`a valid IPv4 address`, `((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`)
	about(`(.+?) (?:only |may )?(?:consists?|will consist|(?:is|are) (?:made|composed|comprised)(?: up)?|contains?|will contain|has|have|(is|are|will be))(?: only)?(?: of)? (.+)`, func(c *ruleReader, p subject, m []string) error {
		return c.consist(p, m[3], m[2] != "")
	})

	add(`(?:there will be )?(at most|at least|exactly) (.+?) (?:total |function )?(?:calls?|operations)\b(.*)`, func(c *ruleReader, m []string) error { return c.limitCalls(m[1], m[2], m[3]) })
	add(`(.+?) will be called (at most|at least|exactly) (.+?)(?: times?)?( in total)?`, func(c *ruleReader, m []string) error { return c.limitCalls(m[2], m[3], m[1]+m[4]) })
	add(`the (?:total )?number of calls (.*?)(?:`+is+`at most| (?:will|does) not exceed) (.+)`, func(c *ruleReader, m []string) error { return c.limitCalls("at most", m[2], m[1]) })
	add(`all the calls to (.+) are valid|(?:methods )?(.+?)(?: operations)? will always be called on non-empty (?:stack|queue)s?`, func(c *ruleReader, m []string) error { return c.neverEmpty(m[1] + m[2]) })
	add(`(?:all )?(?:the )?(?:calls|queries) .*(?:made|given) in (.+) order of (\w+)|(?:all )?(?:the )?(?:\w+ )?(\w+) (?:of|in|passed to) (?:the calls to )?\w+ (?:is|are) ((?:strictly |non-)(?:in|de)creasing)`, func(c *ruleReader, m []string) error {
		if c.Signature.Class == "" {
			return errUnread
		}
		return c.each(m[2]+m[3], func(p subject) error { return c.order(p, m[1]+m[4]) })
	})
	add(`(.+?) will (?:only )?be called (?:only )?after (\w+) (?:has been|is|was) called(?: at least once)?|(\w+) will be called at least once before (.+)`, func(c *ruleReader, m []string) error {
		return c.callAfter(m[1]+m[4], m[2]+m[3], "calls(%[2]s) >= 1")
	})
	add(`at any time, the number of calls to (\w+) (?:does|will) not exceed the number of calls to (\w+)`, func(c *ruleReader, m []string) error {
		return c.callAfter(m[1], m[2], "calls(%[1]s) < calls(%[2]s)")
	})
	add(`(\w+) will be called (?:only )?once before (\w+)`, (*ruleReader).callFirst)
	return all
})

var (
	assurance = lazy(`(?i)^(?:(?:also|additionally|note|notice|however)[,:]? (?:that )?)?(?:(?:it is|it's|you are) guaranteed(?: that)?|you (?:may|can) (?:safely )?assume(?: that)?|` +
		`(?:the )?(?:inputs?|test ?cases?|tests?|test data) (?:is|are|will be|has been|have been) (?:generated|given|designed) (?:such that|so that|such|so|that|in (?:such )?a way(?: that)?))?[,:]? ?`)
	forAll = lazy(`(?i),? (?:for (?:all |each |every |any )?(?:valid )?(?:indices |index )?(?:i\b,? ?(?:where |such that |in the range |in )?)??|where i (?:lies|is) in the range |where )` +
		`(?:\[?(?:0|(1))(?: <= i <=? |, ).*|(0 < i <.*|i (?:!=|>) 0|i >= 1)|\w+\[[ij]\])?$`)
	subjectEnd = lazy(` (?:contains?|has|is|are) `)
	bareIndex  = lazy(`\bi\b`)
	joiner     = lazy(`,? and (?:that )?|; |, `)
	both       = lazy(`(?i)^both `)
	restated   = lazy(`\((?:i\.e\.|that is),? ([^()]+)\)$`)
	aside      = lazy(`(?i) if it is non-empty$| ?\((?:i\.e\.|e\.g\.|that is|\d-indexed)[^()]*\)|,? (?:that is|i\.e\.),? .*$`)
)

// constraint reads one sentence, or one chain of comparisons.
func (c *ruleReader) constraint(text string) error {
	text = inEnglish(text)
	inOtherWords, promised := group(restated, text), promise().MatchString(text)
	text = aside().ReplaceAllString(text[len(assurance().FindString(text)):], "")
	if text == "" || rowOfNames().FindString(text) == text && c.nameColumns(text, true) {
		return nil
	}
	var readings []func() error
	if comparison().MatchString(text) {
		math := c.spellQuantities(text)
		if m := forAll().FindStringSubmatch(math); m != nil {
			if math = strings.TrimSuffix(math, m[0]); m[1]+m[2] != "" && !strings.Contains(strings.ReplaceAll(math, " ", ""), "i-1") {
				math = bareIndex().ReplaceAllString(math, "i + 1")
			}
		}
		// The first row's length stands for every row's, if the examples allow.
		if every := strings.ReplaceAll(math, "[0].length", "[i].length"); every != math {
			readings = append(readings, func() error { return c.relate(every) })
		}
		readings = append(readings, func() error { return c.relate(math) })
	}
	for _, p := range phrases() {
		if m := p.pattern.FindStringSubmatch(text); m != nil {
			readings = append(readings, func() error { return p.read(c, m) })
		}
	}
	const mostJoins = 3 // each is tried both ways, so the work doubles
	if joins := joiner().FindAllStringIndex(text, -1); len(joins) <= mostJoins {
		for _, at := range joins {
			readings = append(readings, func() error { return forEach([]string{text[:at[0]], text[at[1]:]}, c.constraint) })
		}
	}
	// Only a promise is put in other words whole. Elsewhere the aside may explain one term.
	if inOtherWords != "" && promised {
		readings = append(readings, func() error { return c.constraint(inOtherWords) })
	}
	return c.try(readings...)
}

// forEach stops at the first item that cannot be read.
func forEach[T any](items []T, read func(T) error) error {
	for _, item := range items {
		if err := read(item); err != nil {
			return err
		}
	}
	return nil
}

// forSome is forEach, where a sentence that is about nothing counts as unread.
func forSome[T any](items []T, read func(T) error) error {
	if len(items) == 0 {
		return errUnread
	}
	return forEach(items, read)
}

func numeral(word string) string {
	if n := slices.Index([]string{"zero", "one", "two", "three", "four", "five"}, strings.ToLower(word)); n >= 0 {
		return fmt.Sprint(n)
	}
	return strings.Replace(word, "once", "1", 1)
}

var (
	theAnswer = lazy(`(?i)^(?:the |your )?(?:final |correct |returned )?(?:answers?(?:\[i\])?|results?|output)(?: (?:to|for|of) (?:each|all|every|the) (?:given )?(?:quer\w+|input|test cases?))?$`)
	measured  = lazy(`(?i)^(?:the )?(?:total )?(sum of (?:all )?(?:the )?lengths|number of characters in|sum|maximum \w+ in|length|size|number of nodes in|number of words in|number of (?:unique|distinct)(?: \w+ (?:of|in))?)(?: of| over all)?(?: all)? ([^-+*/].*)$`)
)

// quantity spells "the sum of nums" or "the answer" as a term.
func (c *ruleReader) quantity(text string) string {
	m := measured().FindStringSubmatch(strings.TrimSuffix(text, " over all i"))
	switch {
	case theAnswer().MatchString(text):
		return "result"
	case strings.HasSuffix(strings.ToLower(text), "number of nodes") && len(c.params(isLinked)) == 1:
		return c.params(isLinked)[0].Name + ".length"
	case m == nil:
		return text
	}
	of, kind := c.quantity(m[2]), strings.ToLower(m[1])
	subjects := c.subjects(m[2])
	if len(subjects) == 1 {
		of = subjects[0].text
	}
	switch {
	case strings.Contains(kind, "lengths"), (strings.Contains(kind, "characters") || strings.Contains(strings.ToLower(text), "total "+kind) && kind != "sum") && len(subjects) == 1 && isTable(subjects[0].Param):
		return "sum(" + strings.TrimSuffix(of, "[i]") + "[i].length)"
	case strings.Contains(kind, "words in"):
		return "count(" + of + ", ' ') + 1"
	case strings.HasPrefix(kind, "number") && !strings.Contains(kind, "nodes in"):
		return "unique(" + of + ")"
	case strings.HasPrefix(kind, "maximum"):
		return "max(" + of + ")"
	case kind == "sum":
		return "sum(" + of + ")"
	}
	return of + ".length"
}

// spellQuantities does so for each side of a comparison, as in 1 <= sum of nums <= 100.
func (c *ruleReader) spellQuantities(text string) string {
	for _, side := range comparison().Split(text, -1) {
		side = strings.TrimSpace(side)
		text = strings.Replace(text, side, c.quantity(side), 1)
	}
	return text
}

func (c *ruleReader) fitResult(m []string) error {
	switch {
	case !theAnswer().MatchString(m[1]):
		return c.each(m[1], func(p subject) error {
			return c.relate(fmt.Sprintf("-2^(%[1]s-1) <= %[2]s <= 2^(%[1]s-1) - 1", m[2], p.text))
		})
	case m[2] == "32":
		return c.rule("int32(result)")
	case c.Signature.Returns.Kind == value.Int:
		c.Signature.Returns.Kind = value.Long
	}
	return c.rule("-2^63 <= result <= 2^63-1")
}
