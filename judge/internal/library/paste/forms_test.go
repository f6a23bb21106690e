package paste

import (
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

func TestShapesAndCallForms(t *testing.T) {
	const tree = "Input: root = [1,2]\nOutput: [1,2]\n"
	for text, want := range map[string]string{
		tree + "class Codec {\n string serialize(TreeNode* root) {}\n TreeNode* deserialize(string data) {}\n};":        "returns: TreeNode round_trip: class: Codec back: deserialize param: data",
		tree + "var serialize = function(root) {};\nvar deserialize = function(data) {};":                               "round_trip: class: Codec",
		"Use isBadVersion.\nInput: n = 5, bad = 4\nOutput: 4\nvar solution = function(isBadVersion) {\n};":              "function: firstBadVersion aliases: - solution",
		"Input: n = 1\nOutput: 2147483648\nuint32_t flip(uint32_t n) {}":                                                "returns: uint32",
		"Deep copy it.\nInput: adj = [[]]\nOutput: [[]]\n// Neighbors []*Node\nfunc dup(node *Node) *Node {}":           "returns: GraphNode identity: copy",
		"Input: root = [1,null,2]\nOutput: 2\n// this.children = []\n/** @param {_Node} root */\nvar f = (root) => {}":  "type: NaryNode",
		"Input: root = [1,2], p = 2\nOutput: 1\nTreeNode up(TreeNode root, TreeNode p) {}":                              "node_of: root",
		"Input: nums = [1,1]\nOutput: 1, nums = [1,_]\nint f(int[] nums) {}":                                            "prefix_of: nums",
		"Shorten a TinyURL.\nInput: url = \"a\"\nOutput: \"a\"\nstring encode(string u) {}\nstring decode(string u) {}": "separate processes",
	} {
		var got []byte
		p, err := Read("paste", text, "")
		if err == nil {
			got, err = yaml.Marshal(p.Signature)
		}
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(strings.Join(strings.Fields(string(got)), " "), want) {
			t.Errorf("%s\nwant %s in\n%s", text, want, got)
		}
	}
}
