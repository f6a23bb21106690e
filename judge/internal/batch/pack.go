package batch

import (
	"context"
	"fmt"

	"chalkboard/judge/internal/driver"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/problem"
)

// Pack returns what a candidate is given, by file name: the statement, the
// samples, and a starter in each of the languages that can have one.
const (
	runnerScript = "run-samples.sh"
	runnerFolder = "samples/runner"
)

func Pack(ctx context.Context, p *problem.Problem, languages []*lang.Language) (map[string]string, error) {
	statement, err := p.Markdown(ctx)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, language := range languages {
		if starter, err := driver.Starter(language, p.Signature); err == nil {
			files["starters/solution"+language.Extensions[0]] = starter
		} else if len(languages) == 1 && p.Signature != nil {
			return nil, fault.Input("%s has no starter in %s: %v", p.Slug, language.Name, err).Hintf("choose another language")
		}
	}
	statement += "\n## What to send\n\n"
	if len(files) > 0 {
		statement += "Fill in one of the files in `starters/`, and send that file. In `samples/`, each `.in` file holds one JSON value for each argument, and its `.out` file the answer.\n"
	} else {
		statement += "Send one source file: a program that reads standard input and writes standard output, as in `samples/`.\n"
	}
	files["statement.md"] = statement
	for i, c := range p.Samples() {
		input, err := p.Input(ctx, c)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("samples/%d", i+1)
		if files[name+".in"], err = input.All(); err == nil && c.OutputDigest == "" {
			files[name+".out"], err = c.Output.All()
		}
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
