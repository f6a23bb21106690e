package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"
)

// A scratch is a cell's folder on the host, at the levels that cannot mount one.
type scratch struct {
	path  string
	clean unix.Stat_t
}

func newScratch() (*scratch, error) {
	path, err := os.MkdirTemp("", "chalkboard-cell-")
	if err != nil {
		return nil, err
	}
	s := &scratch{}
	if s.path, err = filepath.Abs(path); err == nil {
		err = s.mark()
	}
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return s, nil
}

// mark dates the folder in the past, so that a change shows however coarse the
// file system's clock is.
func (s *scratch) mark() error {
	past := time.Now().Add(-time.Minute)
	if err := os.Chtimes(s.path, past, past); err != nil {
		return err
	}
	return unix.Lstat(s.path, &s.clean)
}

// reset empties the folder if it was touched. The folder itself stays, because
// a Landlock rule is tied to it.
func (s *scratch) reset() error {
	var now unix.Stat_t
	if err := unix.Lstat(s.path, &now); err == nil && now == s.clean {
		return nil
	}
	if err := os.MkdirAll(s.path, 0o700); err != nil {
		return err
	}
	if err := s.empty(); err != nil {
		return err
	}
	return s.mark()
}

func (s *scratch) empty() error {
	if info, err := os.Lstat(s.path); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is no longer a folder", s.path) // a link could lead to the user's files
	}
	if err := os.Chmod(s.path, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(s.path)
	if err != nil {
		return err
	}
	defer root.Close()
	return emptyFolder(root)
}

// emptyFolder also removes folders that a program has locked with their mode.
func emptyFolder(root *os.Root) error {
	dir, err := root.Open(".")
	if err != nil {
		return err
	}
	names, err := dir.Readdirnames(-1)
	dir.Close()
	for _, name := range names {
		if root.RemoveAll(name) == nil {
			continue
		}
		if err := root.Chmod(name, 0o700); err != nil {
			return err
		}
		sub, err := root.OpenRoot(name)
		if err != nil {
			return err
		}
		if err := errors.Join(emptyFolder(sub), sub.Close(), root.Remove(name)); err != nil {
			return err
		}
	}
	return err
}

func (s *scratch) remove() error {
	if err := os.Remove(s.path); err == nil || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return errors.Join(s.empty(), os.Remove(s.path))
}
