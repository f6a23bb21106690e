package driver

import (
	"errors"
	"fmt"
	"strconv"

	"chalkboard/judge/internal/spec/value"
)

// appendNodes writes a heap as the two lines of its table.
func (t table) appendNodes(text []byte, h *value.Heap) []byte {
	item := func(n int64) { text = append(strconv.AppendInt(text, n, 10), ',') }
	end := func(after byte) {
		if text[len(text)-1] == ',' {
			text = text[:len(text)-1]
		}
		text = append(text, ']', after)
	}
	text = append(text, '[')
	for _, node := range h.Nodes {
		item(node.Val)
	}
	end('\n')
	text = append(text, '[')
	for _, node := range h.Nodes {
		if t.List != "" {
			text = append(text, '[')
		}
		for _, link := range node.Links {
			item(int64(link))
		}
		if t.List != "" {
			end(',')
		}
	}
	end('\n')
	return text
}

// readNodes reads the nodes that a driver wrote. The solution shares its process,
// so nothing in them is trusted.
func readNodes(record value.Record, v any) (*value.Heap, error) {
	garbled := errors.New("a structure that cannot be read")
	items, ok := v.([]any)
	numbers := make([]value.Ref, len(items))
	for i, item := range items {
		n, err := value.Type{Kind: value.Int}.Conform(item)
		if err != nil {
			return nil, fmt.Errorf("a structure in which %w", err)
		}
		numbers[i] = value.Ref(n.(int64))
	}
	h, most := &value.Heap{}, value.Ref(0)
	for ok && len(numbers) >= 2 {
		node, count := value.Node{Origin: numbers[0], Val: int64(numbers[1])}, len(record.Links)
		if numbers = numbers[2:]; record.List != "" && len(numbers) > 0 {
			count, numbers = int(numbers[0]), numbers[1:]
		}
		if count < 0 || count > len(numbers) || node.Origin < 0 {
			return nil, garbled
		}
		node.Links, numbers = numbers[:count], numbers[count:]
		for _, link := range node.Links {
			ok, most = ok && link >= 0, max(most, link)
		}
		h.Nodes = append(h.Nodes, node)
	}
	if !ok || len(numbers) > 0 || int(most) > len(h.Nodes) {
		return nil, garbled
	}
	return h, nil
}
