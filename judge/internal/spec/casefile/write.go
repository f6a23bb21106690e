package casefile

import (
	"path/filepath"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/base/yamlfile"
	"chalkboard/judge/internal/spec/value"
)

// Marshal writes a document that Read turns into the same cases. Data files
// are named relative to r.Dir.
func (r Reader) Marshal(cases []*Case) ([]byte, error) {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, c := range cases {
		item, err := r.item(c)
		if err != nil {
			return nil, err
		}
		list.Content = append(list.Content, item)
	}
	return yamlfile.Marshal(&yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{plain("cases"), list}})
}

func (r Reader) item(c *Case) (item *yaml.Node, err error) {
	item = &yaml.Node{Kind: yaml.MappingNode}
	add := func(key string, node *yaml.Node) { item.Content = append(item.Content, plain(key), node) }
	addFile := func(key, path string) {
		if relative, err := filepath.Rel(r.Dir, path); err == nil {
			path = relative
		}
		add(key, quoted(path))
	}
	if c.Name != "" {
		add("name", quoted(c.Name))
	}
	switch {
	case c.Generate != nil:
		recipe := &yaml.Node{}
		err = recipe.Encode(c.Generate)
		recipe.Style = yaml.FlowStyle
		add("generate", recipe)
	case c.Input.Path != "":
		addFile("input_file", c.Input.Path)
	case r.Signature == nil:
		add("input", quoted(c.Input.Text))
	default:
		var args []any
		args, err = r.Signature.ParseArgs(c.Input.Text)
		named := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
		for i, arg := range args {
			named.Content = append(named.Content, plain(r.Signature.Inputs()[i]), valueNode(arg))
		}
		add("input", named)
	}
	switch {
	case err != nil:
		return nil, err
	case c.Unanswered:
		add("unanswered", plain("true"))
	case c.OutputDigest != "":
		add("output_digest", quoted(c.OutputDigest))
	case c.Output.Path != "":
		addFile("output_file", c.Output.Path)
	case r.Signature == nil || r.Signature.Class != "" && c.Input.Text == "":
		add("output", quoted(c.Output.Text))
	default:
		var answer any
		answer, err = r.Signature.ParseResult(c.Input.Text, c.Output.Text)
		add("output", valueNode(answer))
	}
	if len(c.ValidatorArgs) > 0 {
		args := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
		for _, arg := range c.ValidatorArgs {
			args.Content = append(args.Content, quoted(arg))
		}
		add("validator_args", args)
	}
	if c.Sample {
		add("sample", plain("true"))
	}
	if c.Note != "" {
		add("note", quoted(c.Note))
	}
	return item, err
}

func plain(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

// quoted uses the one style in which yaml.v3 keeps all whitespace.
func quoted(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text}
}

func valueNode(v any) *yaml.Node {
	switch v := v.(type) {
	case string:
		return quoted(v)
	case []any:
		list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
		for _, item := range v {
			list.Content = append(list.Content, valueNode(item))
		}
		return list
	}
	return plain(value.Format(v))
}
