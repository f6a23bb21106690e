package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// .ci/verify runs in a repository of 200 problems, where a script stands in for the judge.
func TestCIChoosesProblemsAndNamesTheRest(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("timeout"); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	script, err := filepath.Abs("../.ci/verify")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	shell := func(line string) (string, error) {
		command := exec.Command("bash", "-ec", line)
		command.Dir = dir
		command.Env = append(os.Environ(), "CI=true", "BASE=", "SCRIPT="+script, "GIT_CONFIG_GLOBAL="+os.DevNull)
		text, err := command.CombinedOutput()
		return string(text), err
	}
	passes := func(line string) (ran []string, text string) {
		t.Helper()
		text, err := shell(line)
		if err != nil {
			t.Fatalf("%s: %v\n%s", line, err, text)
		}
		for _, match := range regexp.MustCompile(`(?m)^ok (p\d+)$`).FindAllStringSubmatch(text, -1) {
			ran = append(ran, match[1])
		}
		return ran, text
	}
	passes(`mkdir .ci .bin; cp "$SCRIPT" .ci
		printf '%s\n' '#!/bin/bash' 'echo "ok ${!#}"; [[ ${!#} != "$SKIPS" ]] || echo "1 skipped"; [[ ${!#} != "$FAILS" ]]' >.bin/judge
		chmod +x .bin/judge
		mkdir -p problems/p{1..200} cases/p7; for p in problems/*; do echo $p >$p/problem.yaml; done
		git init -qb main; git config user.name test; git config user.email test@example.com
		git add .; git commit -qm library
		commits() {
			for i in $(seq $1); do
				printf 'commit refs/heads/main\ncommitter test <test@example.com> 0 +0000\ndata 0\n'
				((i > 1)) || echo 'from refs/heads/main^0'
			done | git fast-import --quiet
		}
		commits 300
		echo 1 >cases/p7/a.yaml; git rm -qr problems/p200; git add .; git commit -qm change
		commits 150`)

	ran, text := passes(".ci/verify")
	if len(ran) != 13 || !slices.Contains(ran, "p7") || !strings.Contains(text, "ok starters") || !strings.Contains(text, "unchanged (186)") {
		t.Errorf("want the starters, p7 and 12 more:\n%s", text)
	}
	next, _ := passes("git commit -qm next --allow-empty; .ci/verify")
	if slices.Equal(slices.Sorted(slices.Values(ran)), slices.Sorted(slices.Values(next))) {
		t.Errorf("two commits drew one sample: %v", ran)
	}
	if ran, text := passes("BASE=HEAD~1 .ci/verify"); len(ran) != 12 {
		t.Errorf("want the sample alone:\n%s", text)
	}
	for _, fault := range []string{"FAILS=p7", "FAILS=starters", "SKIPS=p7", "SKIPS=starters"} {
		if text, err := shell(fault + " .ci/verify"); err == nil {
			t.Errorf("%s passed:\n%s", fault, text)
		}
	}

	ran, text = passes("for p in problems/p{1..130}; do echo >>$p/problem.yaml; done; git commit -qam many; .ci/verify 0")
	left := regexp.MustCompile(`(?m)^left out.*: (.*)$`).FindAllStringSubmatch(text, -1)
	if len(ran) == 0 || len(left) != 2 || !strings.Contains(text, fmt.Sprintf("ran %d of 199", len(ran))) ||
		len(ran)+len(strings.Fields(left[0][1]+" "+left[1][1])) != 199 {
		t.Errorf("with no time, want a few run and each other one named:\n%s", text)
	}
}
