package workspace

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/google/renameio/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"chalkboard/judge/internal/base/fault"
)

// ListDir is List for any folder on disk.
func ListDir(dir string) (files, folders []string, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		err = nil
	}
	for _, entry := range entries {
		name, isDir := entry.Name(), entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err := os.Stat(filepath.Join(dir, name))
			isDir = err == nil && info.IsDir()
		}
		switch {
		case IsLeftover(name):
		case isDir:
			folders = append(folders, name)
		default:
			files = append(files, name)
		}
	}
	return files, folders, err
}

// IsLeftover reports whether a name is hidden, or of what an editor or a tool leaves behind.
func IsLeftover(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#") || strings.HasPrefix(name, "flycheck_") ||
		slices.Contains([]string{"__pycache__", "__MACOSX", "node_modules", "tempCodeRunnerFile"}, strings.TrimSuffix(name, filepath.Ext(name)))
}

// ReadFile reads a regular file of at most limit bytes, called shown in errors.
// A missing one gives fs.ErrNotExist.
func ReadFile(path, shown string, limit int64) ([]byte, error) {
	// Without O_NONBLOCK, opening a named pipe would wait for a writer.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, fs.ErrNotExist
	} else if err != nil {
		return nil, fault.Input("%v", errors.Unwrap(err)).At(shown, 0)
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fault.Input("not a regular file").At(shown, 0)
	case info.Size() > limit:
		return nil, fault.TooLarge("file", limit).At(shown, 0)
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, limit))
	return data.Bytes(), err
}

// Text turns a file with a byte order mark into plain UTF-8, and leaves any other as it is.
func Text(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // bad input is replaced, not refused
	return text
}

// OpenText is Text for a file of any size. One that needs no change comes back
// as the *os.File itself, which the kernel can copy.
func OpenText(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	head := make([]byte, 3)
	if n, _ := file.ReadAt(head, 0); bytes.Equal(Text(head[:n]), head[:n]) { // a failure to read shows later
		return file, nil
	}
	return struct {
		io.Reader
		io.Closer
	}{transform.NewReader(file, unicode.BOMOverride(transform.Nop)), file}, nil
}

// WriteFile replaces a file whole or not at all, and makes its folders.
func WriteFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return renameio.WriteFile(path, data, 0o644, renameio.WithTempDir(filepath.Dir(path)))
}

// Create writes a new file and its folders. It gives fs.ErrExist rather than
// replace a file, and leaves no half-written one.
func Create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// Newest returns the file saved last, or "" if none exists.
func Newest(files []string) (latest string) {
	var at time.Time
	for _, file := range files {
		if info, err := os.Stat(file); err == nil && info.ModTime().After(at) {
			latest, at = file, info.ModTime()
		}
	}
	return latest
}
