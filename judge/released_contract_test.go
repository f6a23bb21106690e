package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"chalkboard/judge/internal/base/shell"
)

func TestReleasedWorkspaceGivesTheSameAnswers(t *testing.T) {
	u := newOldUser(t, []string{"gcc", "python3", "go", "javac"}, "workspace.txtar")
	u.write(filepath.Join(u.home, "data/chalkboard/history.db"), u.read("history.db"))
	page := u.serve()
	u.replaySteps("contract.txtar", func(step string) (body, status string) { return u.request(page, step) })
}

// replaySteps runs each command of a contract, and gives any other step to send.
func (u *oldUser) replaySteps(name string, send func(step string) (body, status string)) {
	u.Helper()
	u.replay(name, func(step string) ([]string, string) {
		step, pins, _ := strings.Cut(step, " => ")
		var body, log, ending string
		if line, isCommand := strings.CutPrefix(step, "judge "); isCommand {
			args, err := shell.Split(line)
			u.must(err)
			var code int
			body, log, code = u.judge(args...)
			ending = fmt.Sprint("exit ", code)
		} else {
			body, ending = send(step)
		}
		facts := answerFacts(body, log, strings.Fields(pins))
		if !slices.Contains(strings.Fields(pins), anyEnding) {
			facts = append(facts, ending)
		}
		return facts, ending + "\n" + log + body
	})
}

// anyEnding is a pin for a step that shows stored data, whatever its exit code is.
const anyEnding = "any-ending"

func (u *oldUser) serve() *url.URL {
	server := u.command("serve", "--port", "0")
	stdout, err := server.StdoutPipe()
	u.must(err)
	u.must(server.Start())
	u.Cleanup(func() { _, _ = server.Process.Signal(os.Interrupt), server.Wait() })
	line, err := bufio.NewReader(stdout).ReadString('\n')
	u.must(err)
	page, err := url.Parse(strings.TrimSpace(line))
	u.must(err)
	return page
}

// request sends "METHOD ROUTE [BODY]".
func (u *oldUser) request(page *url.URL, step string) (body, status string) {
	method, rest, _ := strings.Cut(step, " ")
	route, sent, _ := strings.Cut(rest, " ")
	request, err := http.NewRequestWithContext(u.Context(), method, "http://"+page.Host+"/api/v1"+route, strings.NewReader(sent))
	u.must(err)
	request.Header.Set("Authorization", "Bearer "+page.Query().Get("token"))
	reply, err := http.DefaultClient.Do(request)
	u.must(err)
	defer reply.Body.Close()
	data, err := io.ReadAll(reply.Body)
	u.must(err)
	return string(data), fmt.Sprint("status ", reply.StatusCode)
}

// answerFacts lists each key of the JSON documents in body with its type, the
// values whose place matches a pin, and the ~pins that are said, spaces aside.
func answerFacts(body, log string, pins []string) (facts []string) {
	var patterns []*regexp.Regexp
	for _, pin := range pins {
		if word, isWord := strings.CutPrefix(pin, "~"); !isWord {
			patterns = append(patterns, regexp.MustCompile(pin))
		} else if strings.Contains(strings.Join(strings.Fields(body+log), ""), word) {
			facts = append(facts, "says "+word)
		}
	}
	var walk func(key, place string, v any)
	walk = func(key, place string, v any) {
		kind := "null"
		switch v := v.(type) {
		case map[string]any:
			kind = "object"
			for name, inner := range v {
				walk(key+"."+name, place+"."+name, inner)
			}
		case []any:
			kind = "array"
			for i, inner := range v {
				walk(key+"[]", fmt.Sprintf("%s[%v]", place, itemLabel(i, inner)), inner)
			}
		case string:
			kind = "string"
		case float64:
			kind = "number"
		case bool:
			kind = "bool"
		}
		if key != "" {
			facts = append(facts, key+" "+kind)
		}
		if kind != "object" && kind != "array" && slices.ContainsFunc(patterns, func(p *regexp.Regexp) bool { return p.MatchString(place) }) {
			facts = append(facts, fmt.Sprintf("%s = %s", place, jsonText(v)))
		}
	}
	for decoder := json.NewDecoder(strings.NewReader(body)); ; {
		var document any
		if decoder.Decode(&document) != nil {
			return facts
		}
		walk("", "", document)
	}
}

func jsonText(v any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // it was decoded from JSON
	return strings.TrimSpace(text.String())
}

// itemLabel names an item by what it is about, so that a list may grow.
func itemLabel(index int, item any) any {
	object, _ := item.(map[string]any)
	for _, key := range []string{"solution", "subject", "slug", "id", "name", "problem", "language"} {
		if label, found := object[key]; found {
			return label
		}
	}
	return index
}

func TestReleasedCommandsKeepTheirFlags(t *testing.T) {
	u := newOldUser(t, nil)
	flagLine := regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)(?: (\S+))?  .*?(?:\(default (\S+)\))?$`)
	u.replay("flags.txtar", func(command string) (facts []string, help string) {
		help, _, _ = u.judge(append(strings.Fields(command)[1:], "--help")...)
		// An unknown command gets its parent's help.
		if strings.Contains(help, "Usage:\n  "+command+" ") || strings.Contains(help, "Usage:\n  "+command+"\n") {
			facts = append(facts, "exists")
		}
		for _, match := range flagLine.FindAllStringSubmatch(help, -1) {
			short, name, argument, usual := match[1], match[2], match[3], match[4]
			if argument == "" {
				facts = append(facts, name)
			} else {
				facts = append(facts, name+" VALUE")
			}
			if short != "" {
				facts = append(facts, name+" is "+short)
			}
			if usual != "" && name != "--jobs" { // that one counts the cores
				facts = append(facts, name+" defaults to "+usual)
			}
			if strings.Contains(argument, "|") {
				for choice := range strings.SplitSeq(argument, "|") {
					facts = append(facts, name+" takes "+choice)
				}
			}
		}
		return facts, help
	})
}

func TestReleasedMakeTargetsRemain(t *testing.T) {
	newOldUser(t, []string{"make"})
	for call, want := range map[string]string{
		"help":                            "Makefile",
		"build":                           "-o .bin/judge",
		"judge PROBLEM=p SOLUTION=s":      ".bin/judge run",
		"test":                            "go test",
		"lint":                            "lint",
		"verify":                          "verify",
		"bench ONLY=part":                 "bench part",
		"embed":                           "cases/embed.go",
		"install DESTDIR=/to PREFIX=/opt": "/to/opt/bin/judge",
		"dist PLATFORMS=linux-riscv64":    "linux-riscv64",
		"clean":                           ".bin .dist",
	} {
		plan, err := exec.Command("make", append([]string{"--dry-run", "-C", ".."}, strings.Fields(call)...)...).CombinedOutput()
		if err != nil || !strings.Contains(string(plan), want) || strings.Contains(string(plan), "Nothing to be done") {
			t.Errorf("make %s: %v; want %q in:\n%s", call, err, want, plan)
		}
	}
}
