package icpc

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"

	"chalkboard/judge/internal/base/fault"
)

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
