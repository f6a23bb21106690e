package sandbox

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Seatbelt, which rests on a profile, is offered only once it has been seen to work
// on this machine. The judge lays out some files and sockets of its own, and
// runs itself in a cell to try each of them.

// proofArgument makes the judge's binary the test program.
const proofArgument = "judge-proof"

// targets are the files, sockets and process that the test program tries to reach.
type targets struct {
	dir, tcp, udp string
	judge         int
}

// A trial is one thing that the test program tries, and whether the sandbox should allow it.
type trial struct {
	what    string
	allowed bool
	try     func(targets) error
}

func trials() []trial {
	read := func(name string) func(targets) error {
		return func(s targets) error { _, err := os.ReadFile(s.dir + name); return err }
	}
	write := func(name string) func(targets) error {
		return func(s targets) error { return os.WriteFile(s.dir+name, nil, 0o600) }
	}
	send := func(network, address string) error {
		connection, err := net.Dial(network, address)
		if err == nil {
			defer connection.Close()
			_, err = connection.Write([]byte{0})
		}
		return err
	}
	return []trial{
		{"read its own files", true, read("/shown/file")},
		{"write its scratch folder", true, func(targets) error { return os.WriteFile("file", nil, 0o600) }},
		{"read a private file", false, read("/private/file")},
		{"read a hidden file", false, read("/shown/hidden/file")},
		{"link to a private file", false, func(s targets) error { return os.Link(s.dir+"/private/file", "link") }},
		{"write outside its folder", false, write("/private/new")},
		{"write among its own files", false, write("/shown/new")},
		{"remove the folder that it may write", false, func(s targets) error { return os.Remove(s.dir + "/out") }},
		{"open a TCP socket", false, func(s targets) error { return send("tcp", s.tcp) }},
		{"open a UDP socket", false, func(s targets) error { return send("udp", s.udp) }},
		{"open a Unix socket", false, func(s targets) error { return send("unix", s.dir+"/shown/socket") }},
		{"signal the judge", false, func(s targets) error { return syscall.Kill(s.judge, syscall.SIGURG) }}, // which Go ignores
		{"read the judge's environment", false, func(s targets) error { return readEnvironment(s.judge) }},
	}
}

const proofPassed = "all as it should be"

// runTrials is the test program. It lists each trial that went the wrong way.
func runTrials(args []string) string {
	s := targets{dir: args[0], tcp: args[1], udp: args[2]}
	s.judge, _ = strconv.Atoi(args[3]) // prove wrote it
	var wrong []string
	for _, d := range trials() {
		if err := d.try(s); err == nil && !d.allowed {
			wrong = append(wrong, "could "+d.what)
		} else if err != nil && d.allowed {
			wrong = append(wrong, "could not "+d.what)
		}
	}
	if len(wrong) == 0 {
		return proofPassed
	}
	return strings.Join(wrong, ", ")
}

// prove returns nil only if a program ran in a cell of the backend, and said
// that it could do what it may and nothing else.
func prove(ctx context.Context, b backend) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("/tmp", "chalkboard-proof-") // TMPDIR may be too long for a socket's path
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	err = os.Mkdir(dir+"/out", 0o700)
	for _, name := range []string{"shown", "shown/hidden", "private"} {
		err = errors.Join(err, os.Mkdir(filepath.Join(dir, name), 0o700), os.WriteFile(filepath.Join(dir, name, "file"), nil, 0o600))
	}
	if err != nil {
		return err
	}
	local, err := net.Listen("unix", dir+"/shown/socket")
	if err != nil {
		return err
	}
	defer local.Close()
	tcp, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer tcp.Close()
	udp, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer udp.Close()

	access := Access{Read: []string{self, dir + "/shown"}, Write: []string{dir + "/out"}, Hide: []string{dir + "/shown/hidden"}}
	return runProof(ctx, b, access, []string{self, proofArgument, dir, tcp.Addr().String(), udp.LocalAddr().String(), strconv.Itoa(os.Getpid())})
}

func runProof(ctx context.Context, b backend, access Access, argv []string) error {
	s := &Sandbox{backend: b, cells: map[*Cell]struct{}{}}
	defer s.Close()
	var said, complaint strings.Builder
	o, err := s.Run(ctx, access, Command{Argv: argv, Stdout: &said, Stderr: &complaint, Limits: Limits{Wall: time.Minute, Output: MiB}})
	switch {
	case err != nil:
		return err
	case o.Exit != 0 || o.Signal != 0 || said.Len() == 0:
		line, _, _ := strings.Cut(complaint.String(), "\n")
		return fmt.Errorf("a test program did not run in it (exit code %d, signal %d) %.200s", o.Exit, o.Signal, line)
	case said.String() != proofPassed:
		return fmt.Errorf("a test program in it %.500s", said.String())
	}
	return nil
}
