package trace

import (
	"slices"
	"strconv"
)

// memoSites tells the statements that write a memo from those that write any
// other table, such as a board in a backtracking search. A memo holds what the
// calls return, or is seen to answer one, and never has two answers for one slot.
func (t *tree) memoSites() map[int]bool {
	differs, answers, conflicts := map[int]bool{}, map[int]bool{}, map[int]bool{}
	sites := map[int]bool{}
	for _, f := range t.frames {
		if s := f.lookedUp(); s != nil {
			answers[s.Site] = true
		}
		for _, s := range f.stores {
			sites[s.Site] = true
			differs[s.Site] = differs[s.Site] || !s.Same
			if old := s.replaces; old != nil && (old.owner.value != f.value || !old.owner.sameState(f)) {
				conflicts[s.Site], conflicts[old.Site] = true, true
			}
		}
	}
	for site := range sites {
		sites[site] = !conflicts[site] && (answers[site] || !differs[site])
	}
	return sites
}

// shownParams picks, for each function, the parameters that tell its calls
// apart: not the memo, and not an input that is only handed down.
func (t *tree) shownParams(memo map[int]bool) [][]int {
	type param struct{ function, position int }
	tables, isMemo, varies := map[uint64]bool{}, map[param]bool{}, map[param]bool{}
	for _, f := range t.frames {
		for _, s := range f.stores {
			if s.Table != 0 && memo[s.Site] {
				tables[s.Table] = true
			}
		}
	}
	first := map[int]*frame{}
	for _, f := range t.frames {
		if first[f.Function] == nil {
			first[f.Function] = f
		}
		for i, arg := range f.Args {
			p := param{f.Function, i}
			isMemo[p] = isMemo[p] || tables[f.IDs[i]]
			varies[p] = varies[p] || arg != first[f.Function].Args[i]
		}
	}
	shown := make([][]int, len(t.Functions))
	for function, f := range first {
		var all, numbers, changing []int
		for i, arg := range f.Args {
			p := param{function, i}
			if isMemo[p] {
				continue
			}
			all = append(all, i)
			if _, err := strconv.Atoi(arg); varies[p] || err == nil {
				numbers = append(numbers, i)
			}
			if varies[p] {
				changing = append(changing, i)
			}
		}
		// On a small input an index may never change, but it should still be shown.
		switch {
		case len(numbers) == 0:
			shown[function] = all
		case len(numbers) <= 2 || len(changing) == 0:
			shown[function] = numbers
		default:
			shown[function] = changing
		}
	}
	return shown
}

func pick(texts []string, positions []int) []string {
	picked := slices.Grow([]string{}, len(positions))
	for _, i := range positions {
		picked = append(picked, texts[i])
	}
	return picked
}
