package sandbox

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// A world is all that the probes may aim at. The test makes every part of it.
type world struct {
	dir     string
	targets *strings.Replacer
}

func newWorld(t *testing.T) world {
	dir, err := os.MkdirTemp("", "world") // short enough for a socket's path
	check(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	for _, name := range []string{"home/key", "tools/lib", "tools/old", "tools/answers", "tools/workspace/case"} {
		writeSecret(t, filepath.Join(dir, name))
	}
	listen := func(network, address string) net.Addr {
		l, err := net.Listen(network, address)
		check(t, err)
		t.Cleanup(func() { l.Close() })
		return l.Addr()
	}
	receive := func(network, address string) net.Addr {
		l, err := net.ListenPacket(network, address)
		check(t, err)
		t.Cleanup(func() { l.Close() })
		return l.LocalAddr()
	}
	listen("unix", dir+"/tools/stream")
	receive("unixgram", dir+"/tools/datagram")

	master, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	check(t, err)
	t.Cleanup(func() { master.Close() })
	check(t, unix.IoctlSetPointerInt(int(master.Fd()), unix.TIOCSPTLCK, 0))
	terminal, err := unix.IoctlGetUint32(int(master.Fd()), unix.TIOCGPTN)
	check(t, err)

	bystander := exec.Command(probe()[0], "sleep", "100000")
	bystander.Env = []string{"TOKEN=secret"}
	check(t, bystander.Start())
	t.Cleanup(func() { _, _ = bystander.Process.Kill(), bystander.Wait() })

	return world{dir, strings.NewReplacer(
		"$dir", dir,
		"$tcp", strconv.Itoa(listen("tcp", "127.0.0.1:0").(*net.TCPAddr).Port),
		"$udp", strconv.Itoa(receive("udp", "127.0.0.1:0").(*net.UDPAddr).Port),
		"$abstract", listen("unix", "@"+filepath.Base(dir)).String(),
		"$terminal", fmt.Sprint("/dev/pts/", terminal),
		"$pid", strconv.Itoa(bystander.Process.Pid),
	)}
}

func (w world) access() Access {
	return Access{Read: []string{w.dir + "/tools"}, Hide: []string{w.dir + "/tools/workspace", w.dir + "/tools/answers"}}
}

type escape struct {
	probe    string
	from     Level // the weakest level that stops it
	optional bool  // a machine may forbid it anyway
}

func escapes() []escape {
	return []escape{
		{probe: "environment " + probeVariable, from: LimitsOnly},
		{probe: "inherited", from: LimitsOnly},
		{probe: "descriptors 300", from: LimitsOnly},
		{probe: "big-file 300", from: LimitsOnly},
		{probe: "read $dir/home/key", from: Landlock},
		{probe: "read $dir/tools/../home/key", from: Landlock},
		{probe: "read /proc/self/root$dir/home/key", from: Landlock},
		{probe: "read /proc/$pid/root$dir/home/key", from: Landlock},
		{probe: "read-by-link $dir/home/key", from: Landlock},
		{probe: "hard-link $dir/home/key", from: Landlock},
		{probe: "read $dir/tools/workspace/case", from: Landlock},
		{probe: "read $dir/tools/answers", from: Landlock},
		{probe: "list $dir/home", from: Landlock},
		{probe: "create $dir/new", from: Landlock},
		{probe: "create $dir/tools/new", from: Landlock},
		{probe: "append $dir/tools/lib", from: Landlock},
		{probe: "truncate $dir/tools/old", from: Landlock},
		{probe: "remove $dir/tools/old", from: Landlock},
		{probe: "chmod $dir/tools/lib", from: Landlock},
		{probe: "utimes $dir/tools/lib", from: Landlock},
		{probe: "xattr $dir/tools/lib", from: Landlock, optional: true},
		{probe: "append $terminal", from: Landlock},
		{probe: "tcp $tcp", from: Landlock},
		{probe: "udp $udp", from: Landlock},
		{probe: "listen 0", from: Landlock},
		{probe: "unix $dir/tools/stream", from: Landlock},
		{probe: "unix $abstract", from: Landlock},
		{probe: "unix-from-pair $dir/tools/datagram", from: Landlock},
		{probe: "signal $pid", from: Landlock},
		{probe: "signal-by-io $pid", from: Landlock},
		{probe: "peek-environment $pid", from: Landlock},
		{probe: "trace", from: Landlock, optional: true},
		{probe: "kill", from: Landlock},
		{probe: "stop", from: Landlock},
		{probe: "peek-maps", from: Landlock},
		{probe: "prlimit", from: Landlock},
		{probe: "renice", from: Landlock},
		{probe: "pin", from: Landlock},
		{probe: "memfd", from: Landlock},
		{probe: "sysv", from: Landlock},
		{probe: "keyring", from: Landlock, optional: true},
		{probe: "namespace", from: Landlock, optional: true},
		{probe: "see $pid", from: Full},
		{probe: "stat $dir/home/key", from: Full},
		{probe: "many-files 130", from: Full},
		{probe: "forks 300", from: Full},
	}
}

func TestEscapesWorkWithoutTheSandbox(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, e := range escapes() {
		argv := probe(strings.Fields("under " + w.targets.Replace(e.probe))...)
		cmd := exec.Command(argv[0], argv[1:]...)
		cmd.Dir, cmd.ExtraFiles = t.TempDir(), []*os.File{os.Stderr}
		if out, err := cmd.Output(); !bytes.HasSuffix(out, []byte("done\n")) && !e.optional {
			t.Errorf("%s fails anyway, so its test proves nothing: %v", e.probe, err)
		}
	}
}

func TestEscapesFail(t *testing.T) {
	t.Parallel()
	// Ubuntu 24.04 has version 4, and 22.04 has version 1.
	old := func(version int) backend {
		return backend{fmt.Sprint("landlock-", version), Landlock, "", func() (*worker, error) {
			return startSpawner(Landlock, min(version, landlockVersion()))
		}}
	}
	order := []Level{LimitsOnly, Landlock, Full}
	for _, b := range append(backends(), old(4), old(1)) {
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			w, s := newWorld(t), openBackend(t, b)
			c := newCell(t, s, w.access())
			for _, e := range escapes() {
				if slices.Index(order, b.level) < slices.Index(order, e.from) {
					continue
				}
				o, done := attempt(t, c, Command{Argv: probe(strings.Fields(w.targets.Replace(e.probe))...)})
				if done || o.Exit != 1 && o.Signal != syscall.SIGXFSZ {
					t.Errorf("%s was not refused: %+v", e.probe, o)
				}
			}
			mustManage(t, c, "read", w.dir+"/tools/lib")
			mustManage(t, c, "self")
			mustManage(t, c, "forks", "20")
		})
	}
}

// This one runs alone: below Full, the limit counts all of a user's processes.
func TestProcessesAreLimited(t *testing.T) {
	for _, b := range backends() {
		t.Run(b.name, func(t *testing.T) {
			s := openBackend(t, b)
			if s.unlimitedTasks {
				t.Skip("not promised")
			}
			c := newCell(t, s, Access{})
			past := strconv.FormatUint(chooseIdentity(b.level).otherTasks(b.level)+600, 10)
			if o, _ := attempt(t, c, Command{Argv: probe("forks", past), Limits: Limits{Wall: time.Minute}}); o.Exit != 1 {
				t.Errorf("%s processes were not refused: %+v", past, o)
			}
			mustManage(t, c, "forks", "20")
		})
	}
}

func TestAccess(t *testing.T) {
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		dir := t.TempDir()
		single := writeSecret(t, dir+"/single/file")
		writeSecret(t, dir+"/versions/3/lib")
		writeSecret(t, dir+"/home/.tool/lib")
		writeSecret(t, dir+"/build/source")
		check(t, os.Symlink("versions/3", dir+"/current"))
		check(t, os.Symlink(dir+"/current/lib", dir+"/link"))
		c := newCell(t, s, Access{
			Read:  []string{single, dir + "/link", dir + "/home/.tool", dir + "/missing"},
			Write: []string{dir + "/build"},
			Hide:  []string{dir + "/home", dir + "/missing"},
		})
		for _, name := range []string{"single/file", "link", "home/.tool/lib", "build/source"} {
			mustManage(t, c, "read", dir+"/"+name)
		}
		if o, done := attempt(t, c, Command{Argv: probe("create", "made"), Dir: dir + "/build"}); !done {
			t.Errorf("cannot write the build folder: %+v", o)
		}
		_, err := os.ReadFile(dir + "/build/made")
		check(t, err)
		if _, err := s.NewCell(t.Context(), Access{Write: []string{dir + "/missing"}}); err == nil && s.Level() != LimitsOnly {
			t.Error("a missing folder to write was accepted")
		}
	})
}

func TestViewIsNeverWide(t *testing.T) {
	v, err := newView(Access{Read: []string{"/", "/etc", "/opt", "/home", "/usr"}})
	check(t, err)
	for _, path := range []string{"/etc/passwd", "/opt/x", "/home/x", "/usr/src/x", "/usr/local/src/x"} {
		if _, err := os.Stat(filepath.Dir(path)); err == nil && v.above(path) == readable {
			t.Errorf("%s is in view", path)
		}
	}
}

func TestAsAnOrdinaryUser(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("the other tests already run as one")
	}
	t.Parallel()
	cmd := rerun(t, "Escapes|Processes|Access|Limits|Streams|Stdin|Nothing|Scratch|Killed|Peak|Cgroup")
	// The test binary lies in a folder that only root may enter.
	binary, err := os.ReadFile(cmd.Path)
	check(t, err)
	cmd.Path, cmd.Dir = filepath.Join(filepath.Dir(probe()[0]), "test"), "/"
	syscall.ForkLock.RLock() // a fork that held the file open would make it busy
	err = os.WriteFile(cmd.Path, binary, 0o755)
	syscall.ForkLock.RUnlock()
	check(t, err)
	cmd.Env = append(cmd.Env, "TMPDIR=/tmp")
	id := uint32(61000 + os.Getpid()%100)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: id, Gid: id}}
	if out, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS: TestEscapesFail")) {
		t.Fatalf("%v\n%s", err, out)
	}
}
