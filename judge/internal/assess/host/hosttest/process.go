package hosttest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// Process is a server that is running.
type Process struct {
	Stdout, Stderr Text

	command *exec.Cmd
	ended   chan struct{}
}

// Text is what a process has written so far.
type Text struct {
	mutex sync.Mutex
	data  bytes.Buffer
}

func (t *Text) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.data.Write(data)
}

func (t *Text) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.data.String()
}

// Start returns once the command has written these words to stderr.
func Start(command *exec.Cmd, ready string) (*Process, error) {
	p := &Process{command: command, ended: make(chan struct{})}
	command.Stdout, command.Stderr, command.WaitDelay = &p.Stdout, &p.Stderr, time.Second
	if err := command.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = command.Wait() // it ends by a signal
		close(p.ended)
	}()
	if err := p.until(&p.Stderr, ready); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Process) until(text *Text, words string) error {
	for patience := time.After(2 * time.Minute); !strings.Contains(text.String(), words); {
		select {
		case <-time.After(5 * time.Millisecond):
			continue
		case <-p.ended:
		case <-patience:
			p.End(os.Kill)
		}
		return fmt.Errorf("%s did not start:\n%s", p.command.Args[0], p.Stderr.String())
	}
	return nil
}

// End sends a signal, and waits for the process to go.
func (p *Process) End(signal os.Signal) {
	_ = p.command.Process.Signal(signal) // it may have gone already
	<-p.ended
}

// Worker starts a `judge worker`.
func Worker(command *exec.Cmd) (*Process, error) { return Start(command, "Ctrl-C") }

// Host is a running `judge host`.
type Host struct {
	*Process
	Link   Link `json:"url"`
	Guests []struct {
		Name string `json:"name"`
		Link Link   `json:"url"`
	} `json:"guests"`
}

// StartHost starts a `judge host --format json`.
func StartHost(command *exec.Cmd) (h *Host, err error) {
	h = &Host{}
	if h.Process, err = Start(command, "Ctrl-C"); err != nil {
		return nil, err
	} else if err := h.until(&h.Stdout, "\n"); err != nil {
		return nil, err
	}
	return h, json.Unmarshal([]byte(h.Stdout.String()), h)
}
