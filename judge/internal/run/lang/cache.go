package lang

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// format changes when entries made by an older judge must not be used.
const format = "2"

// sizeFile records an entry's size, to trim the cache without walking it.
const sizeFile = ".size"

// sumFile records an entry's checksum, to notice one that a crash, a cleaner or
// the disk has damaged. It holds growing if the entry starts empty.
const (
	sumFile = ".sum"
	growing = "growing"
)

// cache is a folder of finished builds that any number of judges share.
//
// An entry is made in work/<key>, under an exclusive lock on that folder, and
// renamed into builds/<key>. Whoever uses an entry holds a shared lock on its
// folder, and only an entry that nobody holds is evicted. Locks end with their
// process, so a judge that is killed blocks nobody.
type cache struct {
	root       string
	maxBytes   int64
	maxEntries int
}

// hold is a locked folder.
type hold struct {
	dir  string
	file *os.File
	then func() // runs on release
}

func (h *hold) release() {
	if h.then != nil {
		h.then()
	}
	h.file.Close()
}

func digest(parts ...string) string {
	h := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(h, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(h.Sum(nil)[:16])
}

func (c *cache) mkdir(name string) error {
	return os.MkdirAll(filepath.Join(c.root, name), 0o755)
}

// tryLock locks dir. It fails with fs.ErrNotExist if dir went away meanwhile.
func tryLock(dir string, how int) (*hold, error) {
	file, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	if err = unix.Flock(int(file.Fd()), how|unix.LOCK_NB); err == nil {
		locked, _ := file.Stat()
		if current, _ := os.Stat(dir); os.SameFile(locked, current) {
			return &hold{dir: dir, file: file}, nil
		}
		err = fs.ErrNotExist
	}
	file.Close()
	return nil, err
}

// obtain holds the entry for key, and says whether it was there already. If
// not, fill makes it in the folder entry, with the rest of work to spare.
func (c *cache) obtain(ctx context.Context, key string, fill func(work, entry string) error) (h *hold, cached bool, err error) {
	dir := filepath.Join(c.root, "builds", key)
	for cached = true; ; {
		h, err := tryLock(dir, unix.LOCK_SH)
		switch {
		case err == nil && intact(dir):
			now := time.Now()
			_ = os.Chtimes(dir, now, now) // a stale time only makes for an early eviction
			if !cached {
				h.then = c.trim // not now: somebody is waiting for the first result
			}
			return h, cached, nil
		case err == nil:
			h.release()
			err = c.discard(dir)
		case errors.Is(err, fs.ErrNotExist):
			err = c.make(key, dir, fill)
			cached = cached && err != nil
		}
		if errors.Is(err, unix.EWOULDBLOCK) {
			select {
			case <-ctx.Done():
			case <-time.After(10 * time.Millisecond):
			}
		} else if err != nil {
			return nil, false, err
		}
		if ctx.Err() != nil {
			return nil, false, ctx.Err()
		}
	}
}

// make fails with EWOULDBLOCK while someone else is making the same entry.
func (c *cache) make(key, dir string, fill func(work, entry string) error) error {
	if err := errors.Join(c.mkdir("builds"), c.mkdir(filepath.Join("work", key))); err != nil && !errors.Is(err, fs.ErrExist) {
		cause, _, _ := strings.Cut(err.Error(), "\n") // both folders fail alike
		return fmt.Errorf("cannot write to the build cache: %s; set XDG_CACHE_HOME to a folder that you can write to", cause)
	}
	h, err := tryLock(filepath.Join(c.root, "work", key), unix.LOCK_EX)
	if errors.Is(err, fs.ErrNotExist) {
		return unix.EWOULDBLOCK
	} else if err != nil {
		return err
	}
	defer h.release()
	defer os.RemoveAll(h.dir)
	if _, err := os.Stat(dir); err == nil {
		return nil
	}
	// A judge that was killed may have left files in h.dir.
	work, err := os.MkdirTemp(h.dir, "")
	if err != nil {
		return err
	}
	entry := filepath.Join(work, "entry")
	if err := errors.Join(os.Chmod(work, 0o755), mkdirs(work, "entry")); err != nil {
		return err
	}
	if err := fill(work, entry); err != nil {
		return err
	}
	sum := growing
	if size := measure(entry); size > 0 {
		sum = checksum(entry)
		if err := os.WriteFile(filepath.Join(entry, sizeFile), strconv.AppendInt(nil, size, 10), 0o644); err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(entry, sumFile), []byte(sum), 0o644); err != nil {
		return err
	}
	return os.Rename(entry, dir)
}

// scratch holds an empty folder, which goes on release or, should the judge end first, with a later trim.
func (c *cache) scratch() (*hold, error) {
	if err := c.mkdir("work"); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(filepath.Join(c.root, "work"), "scratch-")
	if err != nil {
		return nil, err
	}
	h, err := tryLock(dir, unix.LOCK_EX)
	if err != nil {
		return nil, err
	}
	h.then = func() { _ = os.RemoveAll(dir) }
	_ = os.Chmod(dir, 0o755) // the compiler that cannot enter it says so
	return h, nil
}

func measure(dir string) (size int64) {
	_ = filepath.WalkDir(dir, func(_ string, d fs.DirEntry, err error) error {
		if err == nil && d.Type().IsRegular() && d.Name() != sizeFile && d.Name() != sumFile {
			if info, err := d.Info(); err == nil {
				size += info.Size()
			}
		}
		return nil
	})
	return size
}

func recordedSize(dir string) (int64, bool) {
	text, err := os.ReadFile(filepath.Join(dir, sizeFile))
	size, _ := strconv.ParseInt(string(text), 10, 64)
	return size, err == nil
}

func intact(dir string) bool {
	sum, err := os.ReadFile(filepath.Join(dir, sumFile))
	return err == nil && (string(sum) == growing || string(sum) == checksum(dir))
}

// checksum covers each file's name, bytes and right to run. It guards against
// accidents only, so a CRC will do, and costs no more than reading the files.
func checksum(dir string) string {
	sum := crc32.NewIEEE()
	_ = filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		name := strings.TrimPrefix(path, dir+"/")
		if err != nil || !d.Type().IsRegular() || name == sizeFile || name == sumFile {
			return nil
		}
		if file, err := os.Open(path); err == nil { // one that cannot be read changes the sum by its absence
			defer file.Close()
			if info, err := file.Stat(); err == nil {
				// A precompiled header would take longer to read than to use, so its time stands for its bytes.
				if fmt.Fprintln(sum, name, info.Size(), info.Mode()&0o100); info.Size() > 64<<20 && info.Mode()&0o100 == 0 {
					fmt.Fprintln(sum, info.ModTime().UnixNano())
					return nil
				}
			}
			_, _ = io.Copy(sum, file)
		}
		return nil
	})
	return hex.EncodeToString(sum.Sum(nil))
}

// discard removes dir, or fails with EWOULDBLOCK if someone holds it.
func (c *cache) discard(dir string) error {
	h, err := tryLock(dir, unix.LOCK_EX)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer h.release()
	// Moved first, so that an interruption leaves no half of an entry.
	trash := filepath.Join(c.root, "work", fmt.Sprintf("trash-%d-%d", os.Getpid(), time.Now().UnixNano()))
	if err := errors.Join(c.mkdir("work"), os.Rename(dir, trash)); err != nil {
		return err
	}
	return os.RemoveAll(trash)
}

// trim evicts the least recently used entries until the cache is within its
// bounds, and clears away the work of judges that were killed.
func (c *cache) trim() {
	type entry struct {
		dir  string
		used time.Time
	}
	list := func(name string) (entries []entry) {
		found, _ := os.ReadDir(filepath.Join(c.root, name))
		for _, d := range found {
			if info, err := d.Info(); err == nil {
				entries = append(entries, entry{dir: filepath.Join(c.root, name, d.Name()), used: info.ModTime()})
			}
		}
		return entries
	}
	for _, e := range list("work") {
		if time.Since(e.used) > time.Minute {
			_ = c.discard(e.dir)
		}
	}
	entries := list("builds")
	slices.SortFunc(entries, func(a, b entry) int { return b.used.Compare(a.used) })
	var total int64
	for i, e := range entries {
		size, recorded := recordedSize(e.dir)
		if !recorded {
			size = measure(e.dir)
		}
		if total += size; total > c.maxBytes || i >= c.maxEntries {
			_ = c.discard(e.dir)
		}
	}
}
