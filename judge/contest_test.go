package main

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"chalkboard/judge/internal/run/sandbox/sandboxtest"
)

// workshop is an empty workspace with these files, and a way to run the judge in it.
func workshop(t *testing.T, files func(dir string) map[string]string) (dir string, judge func(args ...string) *exec.Cmd) {
	dir = t.TempDir()
	all := files(dir)
	all["cases/.keep"] = ""
	for name, text := range all {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	own := t.TempDir()
	return dir, func(args ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), "judge", args...)
		command.Dir, command.Env = dir, append(os.Environ(), "XDG_CACHE_HOME="+own+"/cache", "XDG_DATA_HOME="+own+"/data")
		return command
	}
}

func TestListenWritesAProblemOnce(t *testing.T) {
	t.Parallel()
	dir, judge := workshop(t, func(string) map[string]string { return map[string]string{} })
	listen := judge("listen", "--port", "0", "--lang", "c")
	stdout, _ := listen.StdoutPipe()
	if err := listen.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	post := func(url string) {
		body := fmt.Sprintf(`{"name": "../B. Yes", "url": %q, "timeLimit": 1500, "memoryLimit": 64, "tests": [{"input": "007\n", "output": "YES\n"}]}`, url)
		reply, err := http.Post(regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line), "application/json", strings.NewReader(body))
		if err != nil || reply.StatusCode != http.StatusOK {
			t.Fatalf("after %q: %v, %v", line, reply, err)
		}
		reply.Body.Close()
	}
	post("https://contest.example/1")
	mine := filepath.Join(dir, "solutions/b-yes/solution.c")
	if _, err := os.Stat(mine); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(mine, []byte("#include <stdio.h>\nint main(void) { puts(\"yes\"); }\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	post("https://contest.example/1")
	post("https://contest.example/2")
	if err := listen.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if _ = listen.Wait(); listen.ProcessState.ExitCode() != 130 {
		t.Errorf("Ctrl-C gave %v", listen.ProcessState)
	}
	if problems, _ := os.ReadDir(filepath.Join(dir, "problems")); len(problems) != 2 || problems[1].Name() != "b-yes-2" {
		t.Errorf("the problems are %v", problems)
	}
	if text, err := judge("run", "b-yes").CombinedOutput(); err != nil || !strings.Contains(string(text), "1 case  limits: 1.50 s, 64 MiB") {
		t.Errorf("%v\n%s", err, text)
	}
}

// The package sits where its language may read, so only hiding it keeps it secret.
func TestNoProgramReadsThePackage(t *testing.T) {
	t.Parallel()
	shared := t.TempDir()
	answer := filepath.Join(shared, "p/data/secret/1.ans")
	peek := func(found, missing int) string {
		return fmt.Sprintf("#include <stdio.h>\nint main(void) { return fopen(%q, \"r\") || !fopen(%q, \"r\") ? %d : %d; }\n", answer, shared+"/open", found, missing)
	}
	up := "../" + filepath.Base(shared)
	_, judge := workshop(t, func(string) map[string]string {
		return map[string]string{
			".chalkboard/languages.yaml": fmt.Sprintf("c: {read: [%q]}\n", shared), "peek.c": peek(1, 0),
			up + "/open": "", up + "/p/problem.yaml": "validation: custom\nlimits: {time_limit: 1}\n",
			up + "/p/data/secret/1.in": "", up + "/p/data/secret/1.ans": "", up + "/p/output_validators/v.c": peek(43, 42),
		}
	})
	text, err := judge("run", "peek.c", "--problem", shared+"/p").CombinedOutput()
	if strings.Contains(string(text), "sandbox: limits") {
		sandboxtest.Lacks(t, "this machine's sandbox hides no files")
	}
	if err != nil {
		t.Errorf("%v\n%s", err, text)
	}
}
