// Package warm runs a program on many small inputs without starting its runtime
// for each. It reports a result only for a clean run that a fresh process would
// repeat; for anything else its answer is "run it cold". It knows nothing of
// problems, or of what the right output is.
//
// A server for the language runs in a cell, under stricter limits than the
// program's own, and gives each input fresh state, such as a fork or a class
// loader. A program that could reach past that state is refused beforehand, or
// stopped when it tries.
package warm

import (
	"context"
	"path/filepath"
	"regexp"
	"sync"
	"time"

	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
)

const (
	// MaxInput is the largest input that runs warm. It fits a pipe, so a cold
	// run finds all of it waiting too. Larger ones gain little from a warm start.
	MaxInput  = 60 << 10
	maxOutput = 1 << 20
)

// runtime is a language's warm/warm.yaml.
type runtime struct {
	Files []string   `yaml:"files"` // the server's; the first is its entry file
	Flags lang.Words `yaml:"flags"` // go straight after the program that runs it
	// Refuses matches a program that must run cold. It errs on the safe side: a comment counts too.
	Refuses *regexp.Regexp `yaml:"refuses"`
	OnlyAs  string         `yaml:"only_as"` // the one name that the user's file may have

	Payback      int           `yaml:"payback"` // the number of cases from which a server saves time
	MinCPU       time.Duration `yaml:"min_cpu"` // a lower limit is too near the cost of a cold start
	MinMemoryMiB sandbox.Bytes `yaml:"min_memory_mib"`
	// A case may take 1/Shares of the time limit. A runtime that is already
	// compiled to machine code may be many times faster than a cold one.
	Shares int `yaml:"shares"`
	// The server's heap and stack are sized for 1/MemoryShares of the memory limit.
	MemoryShares sandbox.Bytes `yaml:"memory_shares"`
}

// screen returns what the server needs to know of a program, or false if it must
// run cold. Unless a hook says otherwise, that is the entry file and then the user's.
func (rt *runtime) screen(p *lang.Program) (setup [][]byte, ok bool) {
	own := p.UserFiles()
	if rt.Refuses != nil && p.Mentions(rt.Refuses) || rt.OnlyAs != "" && (len(own) != 1 || filepath.Base(own[0].Path) != rt.OnlyAs) {
		return nil, false
	} else if screen := p.Language.Hooks.Screen; screen != nil {
		return screen(p)
	}
	return [][]byte{[]byte(filepath.Join(p.Dir, p.Sources.Main)), []byte(filepath.Join(p.Dir, own[0].Path))}, true
}

// Result is a run that ended with exit code 0, far inside every limit. Its
// times are estimates, and what it wrote to stderr is not kept.
type Result struct {
	Stdout    string
	CPU, Wall time.Duration
}

// Pool holds the servers of one program, one for each run under way.
// Goroutines may share one.
type Pool struct {
	box     *sandbox.Sandbox
	builder *lang.Builder
	program *lang.Program
	limits  sandbox.Limits
	runtime *runtime

	budget   time.Duration // the time that a case may take and still pass warm
	deadline time.Duration // when the judge stops waiting, whatever the server's clock says

	preparing sync.Mutex // guards the next two
	server    *lang.Program
	setup     [][]byte

	mu      sync.Mutex
	idle    []*server
	credit  int
	stopped bool
}

// A pool stops for good once its misses have cost more than its passes saved.
// The unit is one cold start.
const (
	startingCredit = 12
	missCost       = 2
	restartCost    = 6
)

// New returns a pool for a program that is judged under limits, or nil if that
// can never run warm. Nothing is started until the first run.
func New(box *sandbox.Sandbox, builder *lang.Builder, program *lang.Program, limits sandbox.Limits) *Pool {
	rt, err := lang.Part[runtime](program.Language, "warm/warm.yaml")
	if err != nil || len(rt.Files) == 0 || program.Language.Adapted || program.Options.Debug || len(program.Options.Flags) > 0 ||
		limits.CPU < rt.MinCPU || limits.Memory < rt.MinMemoryMiB*sandbox.MiB {
		return nil
	}
	budget := min(limits.CPU/time.Duration(rt.Shares), 250*time.Millisecond)
	return &Pool{
		box: box, builder: builder, program: program, limits: limits, runtime: rt,
		budget: budget, deadline: min(limits.CPU/4, 2*budget+500*time.Millisecond), credit: startingCredit,
	}
}

// Payback is the number of runs from which the pool is likely to save time.
func (p *Pool) Payback() int { return p.runtime.Payback }

// Run runs one input. False means: run it cold.
func (p *Pool) Run(ctx context.Context, input string) (Result, bool) {
	if len(input) > MaxInput || ctx.Err() != nil {
		return Result{}, false
	}
	s, err := p.take(ctx)
	if s == nil {
		if err != nil && ctx.Err() == nil {
			p.Stop()
		}
		return Result{}, false
	}
	result, status := s.run(ctx, input, p.deadline)
	if status == broken {
		s.close()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case status == passed:
		p.credit++
	case status == missed:
		p.credit -= missCost
	case ctx.Err() == nil:
		p.credit -= restartCost
	}
	if status != broken {
		p.idle = append(p.idle, s)
	}
	p.stopped = p.stopped || p.credit <= 0
	return result, status == passed
}

// take returns no server once the pool has stopped.
func (p *Pool) take(ctx context.Context) (*server, error) {
	p.mu.Lock()
	stopped := p.stopped
	if last := len(p.idle) - 1; last >= 0 && !stopped {
		defer p.mu.Unlock()
		s := p.idle[last]
		p.idle = p.idle[:last]
		return s, nil
	}
	p.mu.Unlock()
	if stopped {
		return nil, nil
	}
	if err := p.prepare(ctx); err != nil {
		return nil, err
	}
	return p.start(ctx)
}

// prepare screens the program and builds its server, once.
func (p *Pool) prepare(ctx context.Context) (err error) {
	p.preparing.Lock()
	defer p.preparing.Unlock()
	if p.server != nil {
		return nil
	}
	var fit bool
	if p.setup, fit = p.runtime.screen(p.program); !fit {
		return errUnfit
	}
	src := lang.Sources{Main: p.runtime.Files[0]}
	if src.Files, err = p.program.Language.Stage("warm", p.runtime.Files...); err != nil {
		return err
	}
	p.server, err = p.builder.Build(ctx, p.program.Language, src, lang.Options{})
	return err
}

// Stop makes every later run answer "run it cold".
func (p *Pool) Stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
}

// Close ends the servers. No run may be under way.
func (p *Pool) Close() {
	p.Stop()
	var group sync.WaitGroup
	for _, s := range p.idle {
		group.Go(s.close)
	}
	group.Wait()
	p.idle = nil
	if p.server != nil {
		p.server.Close()
	}
}
