package value

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// GraphNode is a connected, undirected graph whose nodes hold 1 to n. It is
// written as the neighbours of each in turn, and held by node 1. Neighbours are
// kept sorted, as their order means nothing.
var GraphNode = newShape("GraphNode", graph{})

type graph struct{}

func (graph) Record() Record { return Record{Class: "Node", List: "neighbors"} }

func (graph) Values(v []any) []any {
	values := make([]any, len(v))
	for i := range values {
		values[i] = int64(i + 1)
	}
	return values
}

func (g graph) Conform(items []any) ([]any, error) {
	rows, err := conformEach(items, Type{Kind: Array, Elem: &Type{Kind: Int}}.Conform)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		slices.SortFunc(row.([]any), Compare)
	}
	for i, row := range rows {
		for j, v := range row.([]any) {
			if to := v.(int64); to < 1 || to > int64(len(rows)) || to == int64(i+1) {
				return nil, fmt.Errorf("node %d cannot have the neighbour %d", i+1, to)
			} else if j > 0 && row.([]any)[j-1] == v {
				return nil, fmt.Errorf("node %d has the neighbour %d twice", i+1, to)
			} else if _, back := slices.BinarySearchFunc(rows[to-1].([]any), any(int64(i+1)), Compare); !back {
				return nil, fmt.Errorf("node %d has the neighbour %d, but not the other way round", i+1, to)
			}
		}
	}
	if h := (&Heap{}); len(h.reach(g.Build(rows, h))) < len(rows) {
		return nil, errors.New("the graph is not connected")
	}
	return rows, nil
}

func (g graph) Build(v []any, h *Heap) Ref {
	first := h.add(g.Values(v), 0)
	for i, row := range v {
		for _, to := range row.([]any) {
			h.At(first + Ref(i)).Links = append(h.At(first+Ref(i)).Links, first+Ref(to.(int64))-1)
		}
	}
	return first
}

// reach lists the nodes that a root leads to, nearest first.
func (h *Heap) reach(root Ref) (nodes []Ref) {
	seen := make([]bool, len(h.Nodes)+1)
	for queue := []Ref{root}; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; at != 0 && !seen[at] {
			seen[at], nodes, queue = true, append(nodes, at), append(queue, h.At(at).Links...)
		}
	}
	return nodes
}

func (graph) Read(h *Heap, root Ref) (any, error) {
	nodes := h.reach(root)
	rows := make([]any, len(nodes))
	for _, at := range nodes {
		node, row := h.At(at), []any{}
		switch {
		case at == root && node.Val != 1:
			return nil, fmt.Errorf("the node of value %d, where the graph starts at 1", node.Val)
		case node.Val < 1 || node.Val > int64(len(rows)):
			return nil, fmt.Errorf("a graph of %d nodes, one of them of value %d", len(rows), node.Val)
		case rows[node.Val-1] != nil:
			return nil, fmt.Errorf("a graph with two nodes of value %d", node.Val)
		case slices.Contains(node.Links, 0):
			return nil, errors.New("a graph with null among a node's neighbours")
		}
		for _, to := range node.Links {
			row = append(row, h.At(to).Val)
		}
		slices.SortFunc(row, Compare)
		rows[node.Val-1] = row
	}
	return rows, nil
}

// Generate joins the nodes by a random tree, and adds no edges, a few or many.
func (g graph) Generate(s *Source, values []any) []any {
	n, order := len(values), g.Values(values)
	s.Shuffle(order)
	rows, joined := slices.Repeat([]any{[]any{}}, n), map[[2]int64]bool{}
	join := func(i, j int) {
		if a, b := order[i].(int64), order[j].(int64); a != b && !joined[[2]int64{min(a, b), max(a, b)}] {
			joined[[2]int64{min(a, b), max(a, b)}] = true
			rows[a-1], rows[b-1] = append(rows[a-1].([]any), b), append(rows[b-1].([]any), a)
		}
	}
	for i := 1; i < n; i++ {
		join(i, s.Index(i))
	}
	for range []int{0, n / 2, n * min(n, 20)}[s.Index(3)] {
		join(s.Index(n), s.Index(n))
	}
	rows, _ = g.Conform(rows) // it only sorts them
	return rows
}

// Simpler drops runs of nodes, and then single edges, where the rest stays connected.
func (g graph) Simpler(v []any) iter.Seq[[]any] {
	return func(yield func([]any) bool) {
		// rename gives the new name of a node's neighbour, or 0 for none.
		try := func(rows []any, rename func(row int, to int64) int64) bool {
			for i, row := range rows {
				kept := []any{}
				for _, to := range row.([]any) {
					if to := rename(i, to.(int64)); to > 0 {
						kept = append(kept, to)
					}
				}
				rows[i] = kept
			}
			rows, err := g.Conform(rows)
			return err != nil || yield(rows)
		}
		for from, to := range Chunks(len(v)) {
			if !try(without(v, from, to), func(_ int, n int64) int64 {
				if n > int64(to) {
					return n - int64(to-from)
				} else if n > int64(from) {
					return 0
				}
				return n
			}) {
				return
			}
		}
		for a, row := range v {
			for _, b := range row.([]any) {
				if b := b.(int64); b > int64(a) && !try(slices.Clone(v), func(i int, n int64) int64 {
					if i == a && n == b || int64(i+1) == b && n == int64(a+1) {
						return 0
					}
					return n
				}) {
					return
				}
			}
		}
	}
}
