package problem

import (
	"bytes"
	"slices"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/base/yamlfile"
)

// Constrain adds a constraint to the loaded problem.
func (p *Problem) Constrain(c Constraint) error {
	if p.Signature == nil {
		return fault.Input("a constraint needs a signature, whose parameters it names")
	}
	if err := p.addToRules(c); err != nil {
		return fault.Input("the constraint: %v", err).Hintf("write an expression over the inputs, such as 'k <= len(nums)'")
	}
	p.Constraints = append(p.Constraints, c)
	return nil
}

// Amend writes some keys of a loaded problem to its problem.yaml. The file's
// other keys and its comments stay.
func (l Library) Amend(p *Problem, keys ...string) error {
	name := l.manifestName(p.Slug)
	data, err := l.Read(name, maxText)
	if err != nil {
		return err
	}
	// The comments that once listed the unread constraints give way to the key.
	data = bytes.Replace(workspace.Text(data), []byte(unreadHeading), []byte("\n# Noted when it was pasted:"), 1)
	var document, current yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		return err
	}
	if err := current.Encode(p.Manifest); err != nil {
		return err
	}
	find := func(mapping *yaml.Node, key string) int {
		for i := 0; i < len(mapping.Content); i += 2 {
			if mapping.Content[i].Value == key {
				return i
			}
		}
		return -1
	}
	root := document.Content[0]
	for _, key := range keys {
		switch old, now := find(root, key), find(&current, key); {
		case old >= 0 && now >= 0:
			root.Content[old+1] = current.Content[now+1]
		case old >= 0:
			root.Content = slices.Delete(root.Content, old, old+2)
		case now >= 0:
			root.Content = append(root.Content, current.Content[now:now+2]...)
		}
	}
	text, err := yamlfile.Marshal(&document)
	if err != nil {
		return err
	}
	return workspace.WriteFile(l.Path(name), text)
}
