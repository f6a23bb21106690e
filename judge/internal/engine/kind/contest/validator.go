package contest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/engine/kind/program"
	"chalkboard/judge/internal/run/crash"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/value"
)

// The exit codes of an ICPC validator.
const (
	exitAccepted = 42
	exitWrong    = 43
)

// validator is one of a problem's validators, built. It is a stranger's code too.
type validator struct {
	name    string
	testlib bool
	limits  sandbox.Limits
	program *lang.Program
	box     *sandbox.Sandbox

	mutex sync.Mutex
	idle  []*booth
}

// Open builds the validators.
func (k *contest) Open(ctx context.Context, shop kind.Workshop) error {
	k.limits = shop.Limits
	for _, s := range k.Problem.Validators {
		language, err := shop.LanguageOf(s)
		if err != nil {
			return err
		}
		built, err := shop.Builder.Build(ctx, language, program.Stage(language, s, len(s.Files) > 0), lang.Options{Hide: k.Problem.Private})
		if _, missing := errors.AsType[*lang.MissingError](err); missing {
			return kind.Unavailable("its validator cannot be built: " + err.Error())
		} else if err != nil {
			return fmt.Errorf("the validator %s: %s", s.Path, err.Error()) // not wrapped, or it would be the solution's CE
		}
		cpu, memory := k.Problem.Validator.Limits()
		k.validators = append(k.validators, &validator{
			name: s.Path, testlib: k.Problem.Validator.Testlib, program: built, box: shop.Sandbox,
			limits: sandbox.Limits{CPU: cpu, Wall: 2 * cpu, Memory: sandbox.Bytes(memory)},
		})
	}
	return k.Kind.Open(ctx, shop)
}

func (k *contest) Close() {
	for _, v := range k.validators {
		for _, b := range v.idle {
			b.close()
		}
		v.program.Close()
	}
	k.validators = nil
	k.Kind.Close()
}

func (v *validator) check(ctx context.Context, input, answer casefile.Data, got string, args []string) (kind.Ruling, error) {
	files := map[string]casefile.Data{"input": input, "answer": answer}
	if v.testlib {
		files["output"], got = casefile.Data{Text: got}, ""
	}
	b, err := v.enter(ctx, files)
	if err != nil {
		return kind.Ruling{}, err
	}
	var said kind.Ends
	command := v.command(b, args)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(got), &said, &said
	outcome, err := b.cell.Run(ctx, command)
	defer v.leave(b, err == nil)
	if err != nil {
		return kind.Ruling{}, err
	}
	return v.rule(b, outcome, said.String())
}

func (v *validator) command(b *booth, args []string) sandbox.Command {
	files := []string{b.dir + "/case/input", b.dir + "/case/answer", b.dir + "/feedback/"}
	if v.testlib {
		files, args = []string{files[0], b.dir + "/case/output", files[1]}, nil // a fourth word would name a report file
	}
	command := v.program.Command(v.limits)
	command.Argv = slices.Concat(command.Argv, files, args)
	return command
}

// rule reads a validator's decision. An error is its failure to reach one.
func (v *validator) rule(b *booth, o sandbox.Outcome, said string) (ruled kind.Ruling, err error) {
	said = strings.TrimSpace(v.program.Explain(said))
	ruled.Feedback = cmp.Or(strings.TrimSpace(b.feedback("judgemessage.txt")+"\n"+b.feedback("teammessage.txt")), said)
	accepted, wrong := o.Exit == exitAccepted, o.Exit == exitWrong
	if v.testlib {
		// 2, 4 and 8 are faults of presentation. An uncaught exception exits with 1 too.
		threw := strings.Contains(said, "Traceback (most recent call last)") || strings.Contains(said, "Exception in thread") || strings.Contains(said, "\n    at ")
		accepted, wrong = o.Exit == 0, slices.Contains([]int{1, 2, 4, 8}, o.Exit) && !threw && !strings.HasPrefix(said, "panic: ")
	}
	var how string
	switch {
	case o.Exceeded == sandbox.MemoryLimit:
		how = "ran out of memory"
	case o.Exceeded != sandbox.NoLimit:
		how = fmt.Sprintf("did not finish within its limit of %v", v.limits.CPU)
	case o.Signal != 0:
		how = "crashed: " + crash.SignalWords(o.Signal)
	case wrong:
		return ruled, nil
	case accepted:
		if ruled.Mark, err = b.mark(); err == nil {
			return ruled, nil
		}
		how = err.Error()
	case v.testlib:
		how = fmt.Sprintf("failed, with exit code %d", o.Exit)
	default:
		how = fmt.Sprintf("ended with exit code %d, which is neither %d nor %d", o.Exit, exitAccepted, exitWrong)
	}
	words := slices.Compact([]string{"the validator " + v.name + " " + how, ruled.Feedback, cmp.Or(said, ruled.Feedback)})
	return kind.Ruling{}, errors.New(strings.TrimSpace(strings.Join(words, "\n")))
}

// booth is a cell that sees copies of one case's files, and a folder for feedback.
type booth struct {
	cell *sandbox.Cell
	dir  string
}

// enter returns a booth that holds these files, and no feedback.
func (v *validator) enter(ctx context.Context, files map[string]casefile.Data) (b *booth, err error) {
	v.mutex.Lock()
	if last := len(v.idle) - 1; last >= 0 {
		b, v.idle = v.idle[last], v.idle[:last]
	}
	v.mutex.Unlock()
	if b == nil {
		b = &booth{}
		if b.dir, err = os.MkdirTemp("", "chalkboard-validator-"); err != nil {
			return nil, err
		}
		access := v.program.Access()
		access.Read, access.Write = append(access.Read, b.dir+"/case"), []string{b.dir + "/feedback"}
		if err = errors.Join(os.Mkdir(b.dir+"/case", 0o755), os.Mkdir(b.dir+"/feedback", 0o755)); err == nil {
			b.cell, err = v.box.NewCell(ctx, access)
		}
	}
	for name, data := range files {
		err = cmp.Or(err, b.put(name, data))
	}
	if err != nil {
		b.close()
		return nil, err
	}
	return b, nil
}

// leave keeps a booth for the next case, if it is sound and can be emptied.
func (v *validator) leave(b *booth, sound bool) {
	left, err := os.ReadDir(b.dir + "/feedback")
	for _, entry := range left {
		err = cmp.Or(err, os.RemoveAll(filepath.Join(b.dir, "feedback", entry.Name())))
	}
	if err != nil || !sound {
		b.close()
		return
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.idle = append(v.idle, b)
}

func (b *booth) close() {
	if b.cell != nil {
		_ = b.cell.Close() // closing the sandbox sweeps up
	}
	_ = os.RemoveAll(b.dir) // a temporary folder, and the verdicts stand
}

func (b *booth) put(name string, data casefile.Data) error {
	from, err := data.Open()
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenFile(filepath.Join(b.dir, "case", name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC|syscall.O_NOFOLLOW, 0o644)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Close())
}

// read returns the start of a file that the validator wrote. A link could lead
// to what only the judge may read, and a named pipe would wait for ever.
func (b *booth) read(name string) (string, error) {
	file, err := os.OpenFile(filepath.Join(b.dir, "feedback", name), os.O_RDONLY|syscall.O_NOFOLLOW|syscall.O_NONBLOCK, 0)
	if err != nil {
		return "", err
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return "", fs.ErrInvalid
	}
	text, err := io.ReadAll(io.LimitReader(file, kind.MaxText))
	return strings.TrimSpace(string(text)), err
}

func (b *booth) feedback(name string) string {
	text, _ := b.read(name) // a validator need leave no message
	return text
}

func (b *booth) mark() (kind.Mark, error) {
	mark := kind.Mark{Accepted: true}
	for name, into := range map[string]**float64{"score.txt": &mark.Score, "score_multiplier.txt": &mark.Share} {
		text, err := b.read(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		number, ok := value.ParseFloat(text)
		if *into = &number; !ok {
			return mark, fmt.Errorf("wrote %s, but no number in it", name)
		}
	}
	if mark.Share != nil && (mark.Score != nil || *mark.Share < 0 || *mark.Share > 1) {
		return mark, errors.New("wrote a score_multiplier.txt that is not from 0 to 1, or a score.txt beside it")
	}
	return mark, nil
}
