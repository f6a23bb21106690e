package value

import "errors"

// ListNode is a singly linked list, written as the array of its values.
var ListNode = newShape("ListNode", linkedList{})

type linkedList struct{}

func (linkedList) Record() Record { return Record{Class: "ListNode", Links: []string{"next"}} }

func (linkedList) Conform(items []any) ([]any, error) {
	return conformEach(items, Type{Kind: Int}.Conform)
}

func (linkedList) Values(v []any) []any       { return v }
func (linkedList) Build(v []any, h *Heap) Ref { return h.chain(v, 1) }

func (linkedList) Read(h *Heap, root Ref) (any, error) {
	nodes, err := h.follow(root)
	values := make([]any, len(nodes))
	for i, at := range nodes {
		values[i] = h.At(at).Val
	}
	return values, err
}

// chain adds nodes whose first link leads to the next of them.
func (h *Heap) chain(values []any, links int) Ref {
	first := h.add(values, links)
	for i := range Ref(max(len(values)-1, 0)) {
		h.At(first + i).Links[0] = first + i + 1
	}
	return first
}

// follow lists the nodes along the first link.
func (h *Heap) follow(at Ref) (nodes []Ref, err error) {
	for ; at != 0; at = h.At(at).Links[0] {
		if nodes = append(nodes, at); len(nodes) > len(h.Nodes) {
			return nil, errors.New("a linked list that has a cycle")
		}
	}
	return nodes, nil
}
