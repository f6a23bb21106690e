package lang

import (
	"cmp"
	"strconv"
	"strings"

	"chalkboard/judge/internal/run/sandbox"
)

// vars gives each {placeholder} its words.
type vars map[string][]string

func (l *Language) placeholders() []string {
	known := strings.Fields(`{tool} {home} {flags} {run_flags} {sources} {main} {src} {out} {tmp} {dir}
		{heap_mib} {heap_hex} {start_mib} {nursery_mib} {stack_kib} {stack_bytes}`)
	for _, name := range append(l.Locate.names(), l.Hooks.Placeholders...) {
		known = append(known, "{"+name+"}")
	}
	return known
}

// placeholdersIn returns each {lower_case} part of word.
func placeholdersIn(word string) (names []string) {
	for _, part := range strings.Split(word, "{")[1:] {
		name, _, closed := strings.Cut(part, "}")
		if closed && name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz_") == "" {
			names = append(names, "{"+name+"}")
		}
	}
	return names
}

func (v vars) set(name string, words ...string) { v["{"+name+"}"] = words }

// expand fills in a command. A placeholder that stands alone may become any
// number of words. What it is replaced by is never split or expanded again.
func (v vars) expand(words []string) []string {
	var out []string
	for _, word := range words {
		if whole, ok := v[word]; ok {
			out = append(out, whole...)
			continue
		}
		var pairs []string
		for _, name := range placeholdersIn(word) {
			if value, ok := v[name]; ok {
				pairs = append(pairs, name, strings.Join(value, " "))
			}
		}
		if pairs != nil {
			word = strings.NewReplacer(pairs...).Replace(word)
		}
		out = append(out, word)
	}
	return out
}

// setMemory sizes a runtime's heap and stack for a limit on resident memory.
// The heap stops short of the limit, so that garbage is collected before it
// can count. The stack stops just short too: a runtime that checks its own
// depth must notice before the kernel does.
func (v vars) setMemory(limit, stack sandbox.Bytes, overheadMiB int) {
	stack = cmp.Or(stack, limit)
	stack = min(stack-stack/32, 1000*sandbox.MiB)
	if limit == 0 {
		limit, stack = 4*sandbox.GiB, 7*sandbox.MiB
	}
	mib := int(limit / sandbox.MiB)
	heap := max(mib-overheadMiB-max(mib-256, 0)/32, mib/4, 8)
	nursery := min(max(heap/12, 2), 64)
	v.set("heap_mib", strconv.Itoa(heap))
	v.set("heap_hex", strconv.FormatInt(int64(heap)<<20, 16))
	v.set("nursery_mib", strconv.Itoa(nursery))
	v.set("start_mib", strconv.Itoa(nursery*4))
	v.set("stack_kib", strconv.Itoa(int(stack/sandbox.KiB)))
	v.set("stack_bytes", strconv.Itoa(int(stack)))
}
