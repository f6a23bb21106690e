package sandbox

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	Serve()
	os.Exit(m.Run())
}

func TestRunsAndStops(t *testing.T) {
	s, err := Open(t.Context(), Auto)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	c, err := s.NewCell(t.Context(), Access{})
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	input := strings.Repeat("line\n", 100000)
	o, err := c.Run(t.Context(), Command{Argv: []string{"/bin/cat"}, Stdin: strings.NewReader(input), Stdout: &out})
	if err != nil || out.String() != input {
		t.Fatal(o, err, out.Len())
	}
	o, err = c.Run(t.Context(), Command{Argv: []string{"/bin/sh", "-c", "while :; do :; done"}, Limits: Limits{CPU: 50 * time.Millisecond}})
	if err != nil || o.Exceeded != CPULimit {
		t.Fatal(o, err)
	}
}
