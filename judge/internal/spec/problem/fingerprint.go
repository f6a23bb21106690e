package problem

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/spec/casefile"
)

// Fingerprint changes with anything in the problem that could change a verdict on these cases.
func (p *Problem) Fingerprint(cases []*casefile.Case) (string, error) {
	manifest, err := yaml.Marshal(p.Manifest)
	if err != nil {
		return "", err
	}
	sum := sha256.New()
	add := func(parts ...string) {
		for _, part := range parts {
			fmt.Fprintf(sum, "%d:%s", len(part), part)
		}
	}
	add(string(manifest), p.scriptSource, fmt.Sprint(p.Validators, p.Include, p.level))
	for _, c := range cases {
		add(c.Name, c.OutputDigest, fmt.Sprintf("%v %t %t %q", c.Generate, c.Unanswered, c.MadeUp, c.ValidatorArgs))
		for _, data := range []casefile.Data{c.Input, c.Output} {
			if add(data.Text, data.Path); data.Path != "" {
				info, err := os.Stat(data.Path)
				if err != nil {
					return "", err
				}
				add(fmt.Sprint(info.Size(), info.ModTime().UnixNano()))
			}
		}
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}
