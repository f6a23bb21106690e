package java

import (
	"regexp"
	"slices"

	"chalkboard/judge/internal/run/scan"
)

// charge makes calls of the library report what they cost.
func charge(s *scan.Source) error {
	const probe = "ChalkboardProbe."
	wrap := func(charge string, from, to int) { s.Around(probe+charge, from, to) }
	for _, m := range s.Find(`[^.\w$](\w+)\s*\+=`) {
		if name := string(s.Code[m[2]:m[3]]); len(s.Find(`\bString\s+`+name+`\s*=`)) > 0 {
			s.Insert(m[1], probe+"joins("+name+") + (")
			s.Insert(s.ExpressionEnd(m[1]), ")")
		}
	}
	for charge, names := range map[string]string{
		"sorts": "sort", "halves": "binarySearch", "walks": "fill|equals|stream", "reads": "reverse|min|max|frequency|toString",
	} {
		for _, m := range s.Find(`\b(?:Arrays|Collections)\.(?:` + names + `)\(`) {
			wrap(charge, m[1], s.ExpressionEnd(m[1]))
		}
	}
	// These cost as much as what they make.
	for _, m := range s.Find(`[=(,]\s*(Arrays\.copyOf(?:Range)?\(|new (?:ArrayList|LinkedList|HashSet|HashMap|ArrayDeque|String)(?:<[^()]*>)?\()[^)]`) {
		if end := s.Partner(m[3]-1) + 1; end > 1 && !s.Follows(end, "{") {
			wrap("walks", m[2], end)
		}
	}
	for _, m := range s.Find(`[^.\w$]((?:this\.)?[a-z_]\w*)\.(\w+)\((0\s*[,)])?`) {
		end := s.Partner(m[5]) + 1
		switch method := string(s.Code[m[4]:m[5]]); {
		case end == 1 || string(s.Code[m[2]:m[3]]) == "super":
		case slices.Contains([]string{"substring", "toCharArray", "clone", "split"}, method):
			wrap("walks", m[2], end)
		case chargeFor(method, m[6] >= 0) != "":
			wrap(chargeFor(method, m[6] >= 0), m[2], m[3])
		}
	}
	return nil
}

// chargeFor names the probe's function that charges for a method by its object.
func chargeFor(method string, atZero bool) string {
	switch {
	case atZero && (method == "remove" || method == "add"):
		return "shifts"
	case method == "sort":
		return "sorts"
	case method == "stream" || method == "containsValue":
		return "reads"
	case method == "contains" || method == "indexOf":
		return "searches"
	}
	if regexp.MustCompile(`^(?:add|offer|remove|containsKey|merge|(?:poll|put|get|compute|floor|ceiling|higher|lower)\w*)$`).MatchString(method) {
		return "reaches"
	}
	return ""
}
