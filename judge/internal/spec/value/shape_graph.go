package value

import (
	"errors"
	"fmt"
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
