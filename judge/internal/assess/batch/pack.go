package batch

import (
	"context"
	"fmt"
	"maps"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Pack returns what a candidate is given, by file name: the statement, the
// samples, a starter in each of the languages that can have one, and a script
// that runs the samples without the judge.
func Pack(ctx context.Context, p *problem.Problem, languages []*lang.Language) (map[string]string, error) {
	statement, err := p.Markdown(ctx)
	if err != nil {
		return nil, err
	}
	files, script, example := map[string]string{}, newRunner(p), "COMMAND"
	for _, language := range languages {
		starter, err := driver.Starter(language, p.Signature)
		if err != nil && len(languages) == 1 && p.Signature != nil {
			return nil, fault.Input("%s has no starter in %s: %v", p.Slug, language.Name, err).Hintf("choose another language")
		} else if err != nil {
			continue
		}
		name := "starters/solution" + language.Extensions[0]
		files[name] = starter
		if runs, err := script.addLanguage(p, language, starter); err != nil {
			return nil, err
		} else if runs && (example == "COMMAND" || language.FirstChoice) {
			example = name
		}
	}
	statement += "\n## What to send\n\n"
	if len(files) > 0 {
		statement += "Fill in one of the files in `starters/`, and send that file. " +
			"In `samples/`, each `.in` file holds one JSON value for each argument, and its `.out` file the answer.\n"
	} else {
		statement += "Send one source file: a program that reads standard input and writes standard output, as in `samples/`.\n"
	}
	runnable := !p.Interactive() && len(p.Samples()) > 0
	for i, c := range p.Samples() {
		input, err := p.Input(ctx, c)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("samples/%d", i+1)
		if files[name+".in"], err = input.All(); err == nil && c.OutputDigest == "" {
			files[name+".out"], err = c.Output.All()
		}
		if runnable = runnable && c.OutputDigest == ""; err == nil {
			err = script.addSample(p, i+1, files[name+".in"])
		}
		if err != nil {
			return nil, err
		}
	}
	if runnable {
		maps.Copy(files, script)
		statement += "\n## Running the samples\n\n    sh " + runnerScript + " " + example + "\n\n"
		if example == "COMMAND" {
			statement += "COMMAND starts your program, as in `python3 solution.py`. "
		}
		statement += "That needs only your language's own tools. On Windows, use Git Bash or WSL. There are more cases than the samples.\n"
	}
	files["statement.md"] = statement
	return files, nil
}
