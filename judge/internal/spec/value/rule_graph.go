package value

import "slices"

// edges reads the first two columns of each row as nodes counted from zero.
func (s subject) edges() (edges [][2]int64, ok bool) {
	nodes := s.span()
	for _, item := range s.items {
		row := item.([]any)
		if len(row) < 2 || !nodes.has(row[0].(int64)) || !nodes.has(row[1].(int64)) {
			return nil, false
		}
		edges = append(edges, [2]int64{row[0].(int64) - nodes.lo, row[1].(int64) - nodes.lo})
	}
	return edges, true
}

func undirected(e [2]int64) [2]int64 { return [2]int64{min(e[0], e[1]), max(e[0], e[1])} }

func isSimple(s subject) bool {
	edges, ok := s.edges()
	seen := make(map[[2]int64]bool, len(edges))
	for _, e := range edges {
		ok, seen[undirected(e)] = ok && e[0] != e[1], true
	}
	return ok && len(seen) == len(edges)
}

func connects(edges [][2]int64, nodes int64) bool {
	if nodes > int64(len(edges))+1 {
		return false
	}
	leader := make([]int64, max(nodes, 0))
	for i := range leader {
		leader[i] = int64(i)
	}
	find := func(v int64) int64 {
		for ; leader[v] != v; v = leader[v] {
			leader[v] = leader[leader[v]]
		}
		return v
	}
	for _, e := range edges {
		if a, b := find(e[0]), find(e[1]); a != b {
			leader[a] = b
			nodes--
		}
	}
	return nodes <= 1
}

func isConnected(s subject) bool {
	edges, ok := s.edges()
	return ok && connects(edges, s.span().width())
}

func isTree(s subject) bool { return int64(len(s.items))+1 == s.span().width() && isConnected(s) }

func isRooted(s subject) bool {
	edges, _ := s.edges()
	reached := map[int64]bool{0: true}
	for _, e := range edges {
		reached[e[1]] = true
	}
	return isTree(s) && len(reached) == len(edges)+1
}

func isAcyclic(s subject) bool {
	edges, ok := s.edges()
	next, waits := map[int64][]int64{}, map[int64]int{}
	for _, e := range edges {
		next[e[0]] = append(next[e[0]], e[1])
		waits[e[1]]++
	}
	var free []int64
	for v := range next {
		if waits[v] == 0 {
			free = append(free, v)
		}
	}
	left := len(edges)
	for ; len(free) > 0; free = free[1:] {
		for _, v := range next[free[0]] {
			left--
			if waits[v]--; waits[v] == 0 {
				free = append(free, v)
			}
		}
	}
	return ok && left == 0
}

func areParents(s subject) bool {
	var edges [][2]int64
	for i, v := range s.items {
		if parent := v.(int64); parent < -1 || parent >= int64(len(s.items)) {
			return false
		} else if parent >= 0 {
			edges = append(edges, [2]int64{parent, int64(i)})
		}
	}
	return len(edges) == len(s.items)-1 && connects(edges, int64(len(s.items)))
}

// branches gives each node but the first an earlier one as its parent.
func (d *drawer) branches(nodes int64) (edges [][2]int64) {
	shape := d.vary(7)
	for v := int64(1); v < nodes; v++ {
		parent := d.Int(0, v-1)
		switch shape {
		case 1: // a path
			parent = v - 1
		case 2: // a star
			parent = 0
		case 3: // balanced
			parent = (v - 1) / 2
		case 4: // a broom
			parent = min(v-1, nodes/2)
		case 5: // long and thin
			parent = max(0, v-1-parent%3)
		}
		edges = append(edges, [2]int64{parent, v})
	}
	return edges
}

// relabel returns a new number for each node: often its own, or the reverse.
func (d *drawer) relabel(nodes int64, keepFirst bool) func(int64) int64 {
	switch style := d.Index(4); {
	case style == 0 || nodes > maxCells || nodes < 2:
		return func(v int64) int64 { return v }
	case style == 1 && !keepFirst:
		return func(v int64) int64 { return nodes - 1 - v }
	}
	labels := d.Distinct(int(nodes), 0, nodes-1)
	if keepFirst {
		labels[slices.Index(labels, any(int64(0)))], labels[0] = labels[0], int64(0)
	}
	return func(v int64) int64 { return labels[v].(int64) }
}

// graph rewrites the first two columns, so that all the graph structures of the list hold.
func (d *drawer) graph(s subject) []any {
	is := map[string]bool{}
	for _, c := range d.clauses {
		is[c.op] = is[c.op] || c.structure != nil && c.args[0].key == s.args[0].key
	}
	span, want := s.span(), len(s.items)
	nodes, directed := span.width(), is["acyclic"] || is["rooted"]
	var edges [][2]int64
	if spans := is["tree"] || is["rooted"] || is["connected"]; spans && nodes > maxCells {
		return s.items
	} else if spans || d.Chance(0.5) {
		edges = d.branches(min(nodes, int64(want)+1))
	}
	seen := make(map[[2]int64]bool, want)
	for _, e := range edges {
		seen[e] = true
	}
	add := func(e [2]int64) {
		if len(edges) < want && e[0] != e[1] && (!seen[e] || !is["simple"] && !directed && d.Chance(0.3)) {
			edges, seen[e] = append(edges, e), true
		}
	}
	reach := []int64{nodes, nodes, 3}[d.Index(3)] // short edges make many long paths
	for try := 0; len(edges) < want && nodes > 1 && try < 3*want; try++ {
		a := d.Int(0, nodes-1)
		near := interval{0, nodes - 1}.around(a, reach)
		add(undirected([2]int64{a, d.Int(near.lo, near.hi)}))
	}
	for gap := int64(1); gap < nodes && len(edges) < want; gap++ {
		for a := int64(0); a+gap < nodes && len(edges) < want; a++ {
			add([2]int64{a, a + gap})
		}
	}
	label, mixed := d.relabel(nodes, is["rooted"] || d.Chance(0.5)), d.Chance(0.7)
	items := make([]any, len(edges))
	for i, e := range edges {
		if mixed && !directed && d.Chance(0.5) {
			e[0], e[1] = e[1], e[0]
		}
		var rest []any
		if i < want {
			row := s.items[i].([]any)
			rest = row[min(2, len(row)):]
		}
		items[i] = append([]any{span.lo + label(e[0]), span.lo + label(e[1])}, rest...)
	}
	if mixed {
		d.Shuffle(items)
	}
	return mapNumbers(items, func(n int64) int64 { return n }).([]any) // a copy lies in memory in the order that rules read it
}

// adopt keeps the root where a rule has put it.
func (d *drawer) adopt(s subject) []any {
	items, nodes := slices.Clone(s.items), int64(len(s.items))
	if nodes == 0 {
		return items
	}
	root, inOrder := int64(max(0, slices.Index(items, any(int64(-1))))), d.relabel(nodes, true)
	label := func(v int64) int64 { return (inOrder(v) + root) % nodes }
	items[root] = int64(-1)
	for _, e := range d.branches(nodes) {
		items[label(e[1])] = label(e[0])
	}
	return items
}
