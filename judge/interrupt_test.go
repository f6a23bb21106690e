package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestCtrlCLeavesNothingBehind(t *testing.T) {
	for _, level := range []string{"auto", "limits"} {
		dir := t.TempDir()
		for name, text := range map[string]string{
			"problems/wait/problem.yaml": "title: Wait\ntime_limit: 60s\n",
			"cases/wait/a.yaml":          "- {input: 1, output: 1}\n",
			"solutions/wait/a.c":         "#include <unistd.h>\nint main(void) { if (fork() == 0) setsid(); sleep(60); }\n",
			"tmp/.keep":                  "",
		} {
			path := filepath.Join(dir, name)
			if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		// The solution runs from this cache, so its path finds the test's own processes.
		running := func() int {
			listing, err := exec.Command("ps", "-A", "-ww", "-o", "args=").Output()
			if err != nil {
				t.Fatal(err)
			}
			count := 0
			for line := range strings.Lines(string(listing)) {
				if strings.HasPrefix(line, dir) && strings.HasSuffix(line, "/program\n") {
					count++
				}
			}
			return count
		}
		judge := exec.CommandContext(t.Context(), "judge", "run", "--sandbox", level)
		judge.Dir, judge.SysProcAttr = dir, &syscall.SysProcAttr{Setpgid: true}
		judge.Env = append(os.Environ(), "HOME="+dir+"/home", "XDG_CACHE_HOME="+dir+"/cache", "XDG_DATA_HOME="+dir+"/data", "TMPDIR="+dir+"/tmp")
		if err := judge.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(time.Minute); running() < 2; time.Sleep(50 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("the solution never started")
			}
		}
		// A terminal signals the whole group.
		if err := syscall.Kill(-judge.Process.Pid, syscall.SIGINT); err != nil {
			t.Fatal(err)
		}
		_ = judge.Wait()
		left, _ := os.ReadDir(filepath.Join(dir, "tmp"))
		if code := judge.ProcessState.ExitCode(); code != 130 || running() > 0 || len(left) != 1 {
			t.Errorf("%s: exit code %d, %d processes, files %v", level, code, running(), left)
		}
	}
}
