package warm

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"chalkboard/judge/internal/run/sandbox"
)

// A server reads frames from its stdin: a length, then that many bytes. First
// come its settings, as text: the budget in microseconds, the most output and
// resident memory in bytes, and the number of frames of set-up that follow.
// Each later frame is an input.
//
// It answers the set-up and each input on its stdout, with a status, the CPU and
// wall time in microseconds, and a frame of output. Each number is 32 bits,
// big-endian. A server that cannot go on exits.
type status uint32

const (
	passed status = iota
	missed        // run this case cold
	broken        // and the server is of no more use
)

var errUnfit = errors.New("the program must run cold")

// server is a running server, seen from the judge.
type server struct {
	requests  *os.File
	replies   *os.File
	reader    *bufio.Reader
	maxOutput uint32
	kill      context.CancelFunc
	ended     chan struct{}
}

func (p *Pool) start(ctx context.Context) (*server, error) {
	access := p.program.Access()
	access.Read = append(access.Read, p.server.Dir)
	stdin, requests, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	replies, stdout, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, stdin.Close(), requests.Close())
	}
	// The server outlives the case that started it.
	life, kill := context.WithCancel(context.WithoutCancel(ctx))
	s := &server{requests: requests, replies: replies, reader: bufio.NewReader(replies), kill: kill, ended: make(chan struct{}), maxOutput: maxOutput}
	if p.limits.Output > 0 {
		s.maxOutput = uint32(min(p.limits.Output, maxOutput))
	}
	cmd := p.server.Command(sandbox.Limits{Memory: p.limits.Memory / p.runtime.MemoryShares})
	cmd.Limits.Memory = p.limits.Memory
	cmd.Stdin, cmd.Stdout = stdin, stdout
	cmd.Argv = slices.Insert(cmd.Argv, 1, p.runtime.Flags...)
	go func() {
		defer close(s.ended)
		defer stdin.Close()
		defer stdout.Close()
		// However it ends, the judge sees the end of its replies and runs the case cold.
		_, _ = p.box.Run(life, access, cmd)
	}()

	request := frame(nil, fmt.Sprint(p.budget.Microseconds(), s.maxOutput, int64(p.limits.Memory/4*3), len(p.setup)))
	for _, part := range p.setup {
		request = frame(request, part)
	}
	if _, status := s.exchange(ctx, request, 30*time.Second); status != passed {
		s.close()
		return nil, errUnfit
	}
	return s, nil
}

func frame[T string | []byte](to []byte, data T) []byte {
	return append(binary.BigEndian.AppendUint32(to, uint32(len(data))), data...)
}

func (s *server) run(ctx context.Context, input string, deadline time.Duration) (Result, status) {
	return s.exchange(ctx, frame(make([]byte, 0, 4+len(input)), input), deadline)
}

// exchange trusts nothing in the reply: the program may have written it.
func (s *server) exchange(ctx context.Context, request []byte, wait time.Duration) (Result, status) {
	defer context.AfterFunc(ctx, s.kill)()
	deadline := time.Now().Add(wait)
	if errors.Join(s.requests.SetWriteDeadline(deadline), s.replies.SetReadDeadline(deadline)) != nil {
		return Result{}, broken
	}
	if _, err := s.requests.Write(request); err != nil {
		return Result{}, broken
	}
	var header [16]byte
	if _, err := io.ReadFull(s.reader, header[:]); err != nil {
		return Result{}, broken
	}
	field := func(i int) uint32 { return binary.BigEndian.Uint32(header[4*i:]) }
	if status(field(0)) > missed || field(3) > s.maxOutput {
		return Result{}, broken
	}
	output := make([]byte, field(3))
	if _, err := io.ReadFull(s.reader, output); err != nil || s.reader.Buffered() > 0 || ctx.Err() != nil {
		return Result{}, broken
	}
	return Result{Stdout: string(output), CPU: time.Duration(field(1)) * time.Microsecond, Wall: time.Duration(field(2)) * time.Microsecond}, status(field(0))
}

func (s *server) close() {
	s.kill()
	<-s.ended
	s.requests.Close()
	s.replies.Close()
}
