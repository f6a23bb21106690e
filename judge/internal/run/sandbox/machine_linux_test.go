package sandbox

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// roleVariable tells a test that it is its own child, and which case to play.
const roleVariable = "SANDBOX_TEST_ROLE"

func TestFallbacks(t *testing.T) {
	noNamespaces := never(oneOf(unix.SYS_CLONE), 0, unix.CLONE_NEWUSER, oneOf(unix.CLONE_NEWUSER))
	noLandlock := when(oneOf(unix.SYS_LANDLOCK_CREATE_RULESET), fail(unix.ENOSYS))
	for _, machine := range []struct {
		name, backend string
		refuses       []filter
	}{
		{"docker", "landlock", []filter{noNamespaces}},
		{"ubuntu", "landlock", []filter{when(oneOf(unix.SYS_MOUNT), fail(unix.EACCES))}},
		{"no-landlock", "full", []filter{noLandlock}},
		{"neither", "limits", []filter{noNamespaces, noLandlock}},
		{"old-kernel", portableName, []filter{when(oneOf(unix.SYS_CLOSE_RANGE), fail(unix.ENOSYS))}},
	} {
		t.Run(machine.name, func(t *testing.T) {
			if os.Getenv(roleVariable) == "" {
				openBackend(t, backends()[slices.IndexFunc(backends(), func(b backend) bool { return b.name == machine.backend })])
				out, err := rerun(t, "^TestFallbacks$/^"+machine.name+"$", roleVariable+"=1", CapVariable+"=").CombinedOutput()
				if err != nil || !bytes.Contains(out, []byte("--- PASS: "+t.Name())) {
					t.Fatalf("%v\n%s", err, out)
				}
				return
			}
			runtime.LockOSThread() // the filter is this thread's, and its forks'
			f := newFilter(machine.refuses...)
			check(t, unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
			program := &unix.SockFprog{Len: uint16(len(f)), Filter: &f[0]}
			if _, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(program))); errno != 0 {
				t.Fatal(errno)
			}
			s, err := Open(t.Context(), Auto)
			check(t, err)
			defer s.Close()
			if s.backend.name != machine.backend {
				t.Errorf("got %s, want %s", s.backend.name, machine.backend)
			}
			mustManage(t, newCell(t, s, Access{}), "tidy")
			if s.Level() != Full {
				if _, err := Open(t.Context(), Full); !errors.Is(err, ErrUnavailable) || !strings.Contains(err.Error(), "user namespaces") {
					t.Errorf("asked for full: %v", err)
				}
			}
		})
	}
}

func TestCapVariable(t *testing.T) {
	t.Setenv(CapVariable, "limits")
	s, err := Open(t.Context(), Auto)
	check(t, err)
	defer s.Close()
	missing := slices.DeleteFunc(s.Guarantees(), func(g Guarantee) bool { return g.Holds })
	if s.Level() != LimitsOnly || len(missing) == 0 || !strings.Contains(missing[len(missing)-1].Advice, CapVariable) {
		t.Errorf("level %s, lacking %+v", s.Level(), missing)
	}
	if _, err := Open(t.Context(), Landlock); !errors.Is(err, ErrUnavailable) {
		t.Errorf("above the cap: %v", err)
	}
	t.Setenv(CapVariable, "most")
	if _, err := Open(t.Context(), Auto); err == nil || !strings.Contains(err.Error(), `"most"`) {
		t.Errorf("an unknown cap: %v", err)
	}
}

func TestJudgeKilled(t *testing.T) {
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		if os.Getenv(roleVariable) != "" {
			argv := probe("leave-daemon", "20000")
			if s.backend.name == portableName {
				argv = []string{"/bin/sh", "-c", "echo up; sleep 20 & sleep 20"}
			}
			_, err := newCell(t, s, Access{}).Run(t.Context(), Command{Argv: argv, Stdout: os.Stderr})
			t.Fatal("not killed: ", err)
		}
		temporary := t.TempDir()
		held, stderr := pipe(t)
		judge := rerun(t, "^TestJudgeKilled$/^"+s.backend.name+"$", roleVariable+"=1", "TMPDIR="+temporary)
		judge.Stderr = stderr
		check(t, judge.Start())
		stderr.Close()
		check(t, held.SetDeadline(time.Now().Add(15*time.Second)))
		line, _ := bufio.NewReader(held).ReadString('\n')
		_, _ = judge.Process.Kill(), judge.Wait()
		if _, err := io.ReadAll(held); line != "up\n" || err != nil {
			t.Fatalf("read %q, and then %v", line, err)
		}
		for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(10 * ms) {
			if left, _ := os.ReadDir(temporary); len(left) == 0 {
				break
			} else if time.Now().After(deadline) {
				t.Fatalf("left behind: %v", left)
			}
		}
	})
}

func TestPeakMemoryIsTheProgramsOwn(t *testing.T) {
	if _, err := os.Stat("/usr/bin/time"); err != nil {
		lacking(t, "needs GNU time")
	}
	ballast := bytes.Repeat([]byte{1}, 100<<20)
	for _, b := range backends()[:3] {
		t.Run(b.name, func(t *testing.T) {
			c := newCell(t, openBackend(t, b), Access{})
			for _, args := range [][]string{{"touch", "20"}, {"touch", "0"}, {"crash"}} {
				out, _ := exec.Command("/usr/bin/time", append([]string{"-f", "%M"}, probe(args...)...)...).CombinedOutput()
				fields := strings.Fields(string(out))
				kib, err := strconv.Atoi(fields[len(fields)-1])
				check(t, err)
				want := Bytes(kib) * KiB
				o, _ := attempt(t, c, Command{Argv: probe(args...)})
				t.Logf("%v: %d KiB; GNU time has %d", args, o.Memory/KiB, kib)
				if max(o.Memory-want, want-o.Memory) > max(MiB, want/10) {
					t.Fail()
				}
			}
		})
	}
	runtime.KeepAlive(ballast)
}

func TestWaitingForACoreIsNotCharged(t *testing.T) {
	if _, err := os.Stat("/proc/self/schedstat"); err != nil {
		t.Skip(err)
	}
	s, err := Open(t.Context(), Auto)
	check(t, err)
	defer s.Close()
	cell := newCell(t, s, Access{})
	// It needs 50 ms of a core that it shares with nine others. Only on a machine
	// so busy that it reaches the cap may it be stopped.
	const limit = 300 * ms
	o, err := cell.Run(t.Context(), Command{Argv: probe("crowded", "50"), Limits: Limits{Wall: limit}})
	if !errors.Is(err, ErrBusy) && (err != nil || o.Wall < limit || o.Exceeded != NoLimit || o.Queued < o.Wall/2) {
		t.Errorf("%+v, %v", o, err)
	}
	// A second of that core takes longer than the cap, which is the machine's fault.
	if o, err = cell.Run(t.Context(), Command{Argv: probe("crowded", "1000"), Limits: Limits{Wall: limit}}); !errors.Is(err, ErrBusy) {
		t.Errorf("got %+v, %v; want ErrBusy", o, err)
	}
}

// Plain folders stand in for the kernel's, so this covers only our side.
func TestCgroupFiles(t *testing.T) {
	mounted := t.TempDir()
	parent, membership := filepath.Join(mounted, "app.slice"), filepath.Join(mounted, "membership")
	check(t, os.Mkdir(parent, 0o700))
	check(t, os.WriteFile(membership, []byte("0::/app.slice/terminal.scope\n"), 0o600))
	if got := delegatedCgroup(membership, mounted); got != "" {
		t.Errorf("took %s, which has no memory controller", got)
	}
	check(t, os.WriteFile(parent+"/cgroup.subtree_control", []byte("memory pids\n"), 0o600))
	if got := delegatedCgroup(membership, mounted); (got == parent) != (os.Geteuid() != 0) {
		t.Errorf("user %d got %q", os.Geteuid(), got)
	}
	g := newCgroup(parent)
	defer unix.Close(g.fd)
	check(t, g.capMemory(512*MiB))
	if text, _ := os.ReadFile(g.path + "/memory.max"); string(text) != "1073741824" {
		t.Errorf("memory.max is %q", text)
	}
	check(t, os.WriteFile(g.path+"/memory.events", []byte("oom 3\noom_kill 1\n"), 0o600))
	if first, again := g.outOfMemory(), g.outOfMemory(); !first || again {
		t.Error("a kill must be reported once")
	}
}

// This is the meter of macOS, on the figures of this kernel.
func TestTreeMeterSeesARunningProgram(t *testing.T) {
	t.Parallel()
	all := backends()
	c := newCell(t, openBackend(t, all[len(all)-1]), Access{})
	worker := c.worker.pid
	go func() { _, _ = c.Run(t.Context(), Command{Argv: probe("hold-children", "8")}) }() // ends with the test
	var m treeMeter
	for deadline := time.Now().Add(15 * time.Second); m.read(scanProc(), worker, time.Now()).memory < 32*MiB; time.Sleep(20 * ms) {
		if time.Now().After(deadline) {
			t.Fatalf("four children of 8 MiB measure %+v", m.read(scanProc(), worker, time.Now()))
		}
	}
}
