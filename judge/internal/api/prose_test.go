package api

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestProse(t *testing.T) {
	for markdown, want := range map[string]string{
		"a \\* `b<` &lt;":          `[{"tag":"p","children":[{"text":"a * "},{"tag":"code","children":[{"text":"b<"}]},{"text":" <"}]}]`,
		"<script>\nx\n</script>":   `[{"tag":"pre","text":"<script>\nx\n</script>"}]`,
		"[a](javascript:alert(1))": `[{"tag":"p","children":[{"tag":"a","children":[{"text":"a"}]}]}]`,
		"![a](https://x.test/a)":   `[{"tag":"p","children":[{"tag":"span","children":[{"text":"a"}]}]}]`,
	} {
		var got strings.Builder
		encoder := json.NewEncoder(&got)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(prose(markdown)); err != nil || strings.TrimSpace(got.String()) != want {
			t.Errorf("%q gives %s", markdown, &got)
		}
	}
}
