import (
	"strconv"
	"strings"
)

type Codec struct{}

func Constructor() Codec {
	return Codec{}
}

func (c *Codec) serialize(root *TreeNode) string {
	var items []string
	var write func(node *TreeNode)
	write = func(node *TreeNode) {
		if node == nil {
			items = append(items, "#")
			return
		}
		items = append(items, strconv.Itoa(node.Val))
		write(node.Left)
		write(node.Right)
	}
	write(root)
	return strings.Join(items, " ")
}

func (c *Codec) deserialize(data string) *TreeNode {
	items := strings.Fields(data)
	var read func() *TreeNode
	read = func() *TreeNode {
		item := items[0]
		items = items[1:]
		if item == "#" {
			return nil
		}
		value, _ := strconv.Atoi(item)
		return &TreeNode{Val: value, Left: read(), Right: read()}
	}
	return read()
}
