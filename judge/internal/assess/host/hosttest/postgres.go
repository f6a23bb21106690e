// Package hosttest drives `judge host` and `judge worker` from outside, and starts
// a real Postgres for them. Only tests and the benchmarks import it.
package hosttest

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

// ErrNoPostgres says that the server's programs are not installed.
var ErrNoPostgres = errors.New("there is no initdb: install Postgres")

// Postgres starts a server of its own on loopback, and returns the URL of an empty database.
func Postgres() (url string, stop func(), err error) {
	initdb, err := exec.LookPath("initdb")
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); err != nil && len(found) == 0 { // Debian keeps it off PATH
		return "", nil, ErrNoPostgres
	} else if err != nil {
		initdb = found[len(found)-1]
	}
	dir, err := os.MkdirTemp("", "postgres")
	if err != nil {
		return "", nil, err
	}
	var server *Process
	stop = func() {
		if server != nil {
			server.End(syscall.SIGQUIT)
		}
		_ = os.RemoveAll(dir) // a temporary folder
	}
	password := rand.Text()
	owner, err := handOver(dir)
	port, noPort := FreePort()
	if err = errors.Join(err, noPort, os.WriteFile(dir+"/password", []byte(password), 0o644)); err == nil {
		create := exec.Command(initdb, "--no-sync", "--locale=C", "--encoding=UTF8", "--auth=scram-sha-256", "--username=judge", "--pwfile=password", "data")
		create.Dir, create.SysProcAttr = dir, owner
		if said, failed := create.CombinedOutput(); failed != nil {
			err = fmt.Errorf("initdb: %w\n%s", failed, said)
		}
	}
	if err == nil {
		serve := exec.Command(filepath.Join(filepath.Dir(initdb), "postgres"), "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "")
		serve.Dir, serve.SysProcAttr = dir, owner
		server, err = Start(serve, "ready to accept connections")
	}
	if err != nil {
		stop()
	}
	return "postgres://judge:" + password + "@127.0.0.1:" + port + "/postgres?sslmode=disable", stop, err
}

// handOver gives a folder to an ordinary user if this is root, as whom Postgres will not run.
func handOver(dir string) (*syscall.SysProcAttr, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return nil, err
	}
	uid, badUser := strconv.Atoi(nobody.Uid)
	gid, badGroup := strconv.Atoi(nobody.Gid)
	return &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}, errors.Join(badUser, badGroup, os.Chown(dir, uid, gid))
}

// FreePort returns a loopback port that nothing listened on a moment ago.
func FreePort() (string, error) {
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), listener.Close()
}
