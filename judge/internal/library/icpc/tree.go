package icpc

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
)

// Limits on a package. They also end a loop of symbolic links.
const (
	maxEntries = 200_000
	maxDepth   = 16
	maxText    = 4 << 20 // of a statement, or a file of settings
)

// tree is the files of a package. No name that it resolves leads out of it.
type tree struct {
	root   string // with no link in it
	name   string // as the user typed it
	listed int
}

type entry struct {
	name string // below the root
	dir  bool
}

func newTree(dir, name string) (*tree, error) {
	root, err := filepath.Abs(dir)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	return &tree{root: root, name: name}, err
}

func (t *tree) shown(name string) string { return filepath.Join(t.name, name) }

func (t *tree) has(name string) bool {
	_, err := os.Lstat(filepath.Join(t.root, name))
	return err == nil
}

// resolve returns where a name is on disk.
func (t *tree) resolve(name string) (string, error) {
	if !t.has(name) {
		return "", fs.ErrNotExist
	}
	target, err := filepath.EvalSymlinks(filepath.Join(t.root, name))
	if err != nil {
		return "", fault.Input("the link leads nowhere").At(t.shown(name), 0)
	}
	if below, err := filepath.Rel(t.root, target); err != nil || !filepath.IsLocal(below) {
		return "", fault.Input("a link leads out of the problem's folder").At(t.shown(name), 0).Hintf("put a copy of the file in its place")
	}
	return target, nil
}

// file is resolve for what must be a regular file.
func (t *tree) file(name string) (string, error) {
	target, err := t.resolve(name)
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(target); err != nil || !info.Mode().IsRegular() {
		return "", fault.Input("not a regular file").At(t.shown(name), 0)
	}
	return target, nil
}

func (t *tree) read(name string, limit int64) ([]byte, error) {
	target, err := t.resolve(name)
	if err != nil {
		return nil, err
	}
	return workspace.ReadFile(target, t.shown(name), limit)
}

// text returns "" for a file that is missing.
func (t *tree) text(name string) (string, error) {
	data, err := t.read(name, maxText)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return strings.ReplaceAll(string(workspace.Text(data)), "\r\n", "\n"), err
}

// list returns what a folder holds, by name. A missing folder is empty.
func (t *tree) list(name string) (entries []entry, err error) {
	target, err := t.resolve(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	files, folders, err := workspace.ListDir(target)
	if err != nil {
		return nil, fault.Input("%v", errors.Unwrap(err)).At(t.shown(name), 0)
	}
	if t.listed += len(files) + len(folders); t.listed > maxEntries || strings.Count(name, "/") > maxDepth {
		return nil, fault.Input("a problem may have %d files, in folders %d deep, at most", maxEntries, maxDepth).At(t.shown(name), 0)
	}
	for i, own := range slices.Concat(files, folders) {
		entries = append(entries, entry{path.Join(name, own), i >= len(files)})
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	return entries, nil
}

// below names every file in a folder and the folders below it.
func (t *tree) below(name string) (files []string, err error) {
	entries, err := t.list(name)
	for i := 0; err == nil && i < len(entries); i++ {
		more := []string{entries[i].name}
		if entries[i].dir {
			more, err = t.below(entries[i].name)
		}
		files = append(files, more...)
	}
	return files, err
}

// maxUnpacked bounds the files of a zip, together.
const maxUnpacked = 2 << 30

// unzip refuses a bad archive before it writes anything. The sizes that it
// declares can be trusted, since archive/zip fails a file that outgrows its own.
func unzip(archive, dir string) error {
	refuse := func(format string, args ...any) *fault.Error { return fault.Input(format, args...).At(archive, 0) }
	z, err := zip.OpenReader(archive)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return refuse("%v", err)
	}
	defer z.Close()
	var size uint64
	for _, f := range z.File {
		f.Name = strings.ReplaceAll(f.Name, `\`, "/") // as Windows writes them
		if !filepath.IsLocal(f.Name) {
			return refuse("%q would unpack outside its folder", f.Name)
		}
		if size += min(f.UncompressedSize64, maxUnpacked+1); size > maxUnpacked || len(z.File) > maxEntries {
			return refuse("it unpacks to more than %d GiB or %d files", maxUnpacked>>30, maxEntries).Hintf("if you trust it, unpack it yourself and name the folder")
		}
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, f := range z.File {
		if err := extract(root, f); errors.Is(err, syscall.ENOSPC) {
			return fault.Cannot("there is no room to unpack %s", archive).Hintf("set TMPDIR to a folder that has room")
		} else if err != nil {
			return refuse("%s: %v", f.Name, err)
		}
	}
	return nil
}

func extract(root *os.Root, f *zip.File) error {
	if strings.HasSuffix(f.Name, "/") || f.Mode().IsDir() {
		return root.MkdirAll(path.Clean(f.Name), 0o755)
	}
	if err := root.MkdirAll(path.Dir(f.Name), 0o755); err != nil {
		return err
	}
	from, err := f.Open()
	if err != nil {
		return err
	}
	defer from.Close()
	if f.Mode()&fs.ModeSymlink != 0 {
		target, err := io.ReadAll(io.LimitReader(from, 4096))
		if err != nil {
			return err
		}
		if path.IsAbs(string(target)) || !filepath.IsLocal(path.Join(path.Dir(f.Name), string(target))) {
			return errors.New("the link leads outside its folder")
		}
		return root.Symlink(string(target), f.Name)
	}
	to, err := root.OpenFile(f.Name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Close())
}
