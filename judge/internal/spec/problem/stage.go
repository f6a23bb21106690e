package problem

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gofrs/flock"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
)

// A new problem is written in a hidden folder, its stage, and then moved in.
// Its writer holds a lock on the stage, so one with no lock was left by a judge
// that was killed.

var stageName = regexp.MustCompile(`^\.new-\d+$`)

// movingMark is a file in a new problem's folder of cases, until the problem's own folder has followed it.
const movingMark = ".moving"

func lockOf(folder string) *flock.Flock { return flock.New(folder, flock.SetFlag(os.O_RDONLY)) }

// alone runs a short step while no other judge makes, moves or removes a stage.
func (l Library) alone(step func() error) error {
	lock := lockOf(l.Root)
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	return step()
}

// Stage makes a hidden folder in a folder of the workspace, and returns how to remove it.
func (l Library) Stage(parent string) (stage string, remove func(), err error) {
	var lock *flock.Flock
	err = l.alone(func() (err error) {
		if err = os.MkdirAll(l.Path(parent), 0o755); err == nil {
			stage, err = os.MkdirTemp(l.Path(parent), ".new-")
		}
		if err != nil {
			return err
		}
		sweep(l.Path(parent), stage)
		lock = lockOf(stage)
		return lock.Lock()
	})
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Cannot("cannot write here: %v", failed.Err).At(l.Root, 0).Hintf("go to a folder of your own")
	}
	return stage, func() { _ = errors.Join(os.RemoveAll(stage), lock.Close()) }, err // the next judge tries again
}

// sweep removes the stages in a folder that nobody is writing, but for one.
func sweep(folder, except string) {
	entries, _ := os.ReadDir(folder) // what stays is hidden, and in nobody's way
	for _, entry := range entries {
		stage := filepath.Join(folder, entry.Name())
		if !entry.IsDir() || !stageName.MatchString(entry.Name()) || stage == except {
			continue
		}
		lock := lockOf(stage)
		if free, _ := lock.TryLock(); free {
			_ = errors.Join(os.RemoveAll(stage), lock.Close())
		}
	}
}

// Tidy removes what a killed judge left while it made a problem: its stage, and
// any cases of this slug whose problem never followed them.
func (l Library) Tidy(slug string) {
	_ = l.alone(func() error { // whatever writes next reports a folder that cannot be used
		sweep(l.Root, "")
		_, unmarked := os.Lstat(l.Path("cases/" + slug + "/" + movingMark))
		if _, missing := os.Lstat(l.Path("problems/" + slug)); unmarked != nil || missing == nil {
			return nil
		}
		return os.RemoveAll(l.Path("cases/" + slug))
	})
}

// Taken reports whether a new problem of that slug would meet files of another.
func (l Library) Taken(slug string) bool {
	_, noProblem := os.Lstat(l.Path("problems/" + slug))
	_, noCases := os.Lstat(l.Path("cases/" + slug))
	return l.Has(slug) || noProblem == nil || noCases == nil
}

// MoveIn makes two finished folders a problem and its cases: both, or neither.
// It never replaces a folder.
func (l Library) MoveIn(slug, own, cases string) error {
	move := func(from, top string) error {
		if err := os.MkdirAll(l.Path(top), 0o755); err != nil {
			return err
		}
		return os.Rename(from, l.Path(top+"/"+slug))
	}
	if err := workspace.Create(filepath.Join(cases, movingMark), nil); err != nil {
		return err
	}
	return l.alone(func() error {
		if l.Taken(slug) {
			return fault.Input("there is already a problem %q: another command made it just now", slug).
				Hintf("`judge show %s` shows it; for another, choose another slug", slug)
		}
		// The cases go first, because the problem exists as soon as its folder does.
		if err := move(cases, "cases"); err != nil {
			return err
		}
		if err := move(own, "problems"); err != nil {
			return errors.Join(err, os.Rename(l.Path("cases/"+slug), cases))
		}
		return os.Remove(l.Path("cases/" + slug + "/" + movingMark))
	})
}

func hyphenate(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
}

// Slugify makes a short slug of a name. It is "" if the name has no letter or digit.
func Slugify(name string) string {
	const longest = 48
	slug := []rune(hyphenate(name))
	return strings.TrimRight(string(slug[:min(len(slug), longest)]), "-")
}

// CheckSlug says why a word cannot name a new problem, or returns nil.
func CheckSlug(slug string) *fault.Error {
	const longest, mostBytes = 100, 200 // a folder's name has 255, and a draft's is longer than the slug
	if slug != "" && slug == hyphenate(slug) && utf8.RuneCountInString(slug) <= longest && len(slug) <= mostBytes {
		return nil
	}
	return fault.Input("%q is not a slug: use up to %d lower-case letters, digits and hyphens", slug, longest).
		Hintf("for example, %s", cmp.Or(Slugify(slug), "two-sum"))
}
