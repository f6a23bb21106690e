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
	"strings"
	"syscall"

	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/value"
)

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
