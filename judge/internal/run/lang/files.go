package lang

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Programs may run as another user, so these modes are set whatever the umask.

// mkdirs makes the folder rel, and those on the way to it, under root.
func mkdirs(root, rel string) error {
	for part := range strings.SplitSeq(rel, "/") {
		root = filepath.Join(root, part)
		if err := os.Mkdir(root, 0o755); errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return err
		}
		if err := os.Chmod(root, 0o755); err != nil {
			return err
		}
	}
	return nil
}

func writeFiles(dir string, files []File) error {
	for _, f := range files {
		if err := writeFile(dir, f.Path, 0o644, strings.NewReader(string(f.Data))); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(dir, rel string, mode fs.FileMode, data io.Reader) error {
	if err := mkdirs(dir, filepath.Dir(rel)); err != nil {
		return err
	}
	f, err := os.OpenFile(filepath.Join(dir, rel), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(f, data)
	return errors.Join(err, f.Chmod(mode), f.Close())
}

func copyFile(dir, rel string, mode fs.FileMode, from string) error {
	f, err := os.Open(from)
	if err != nil {
		return err
	}
	defer f.Close()
	return writeFile(dir, rel, mode, f)
}

// collect copies what a compiler wrote. The copies belong to the judge, and
// links, which could point anywhere, are left behind.
func collect(entry, out string) error {
	return filepath.WalkDir(out, func(path string, d fs.DirEntry, err error) error {
		if err != nil || !d.Type().IsRegular() {
			return err
		}
		return copyFile(entry, strings.TrimPrefix(path, out+"/"), 0o755, path)
	})
}
