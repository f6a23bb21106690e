package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// What every program may read: the system's programs and libraries, and the few
// files of /etc that runtimes need to start.
const systemPaths = `/bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store
	/usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/include /usr/share /usr/*-linux-*
	/usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/libexec /usr/local/include
	/etc/alternatives /etc/ld.so.cache /etc/ld.so.conf /etc/ld.so.conf.d /etc/ld-musl-*.path /etc/localtime
	/etc/java* /etc/crypto-policies /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf`

// These are hidden even if a cell is given the folder above them.
const sourcePaths = "/usr/src /usr/local/src"

// These are never given whole, though paths inside them may be.
const widePaths = "/ /etc /opt /home /tmp /var /run /sys /proc /dev /dev/shm " +
	"/Users /Volumes /Applications /Library /System /System/Volumes /System/Volumes/Data /private /private/etc /private/tmp /private/var"

// The kinds of entry. Of two for one path, the later kind wins.
type kind uint8

const (
	outside kind = iota
	readable
	writable
	hidden
	system // readable, even if the workspace is that very folder
	link
)

type entry struct {
	path   string // has no symbolic link in it, but for a link's last element
	kind   kind
	dir    bool
	target string // of a link
}

// A view lists what a cell sees of the host, parents first. For any path, the
// nearest entry above it decides.
type view []entry

func newView(access Access) (view, error) { return viewWith(systemPaths, access) }

// viewWith takes the patterns of the paths that every program may read.
func viewWith(patterns string, access Access) (view, error) {
	var found []string
	for pattern := range strings.FieldsSeq(patterns) {
		matches, _ := filepath.Glob(pattern) // the patterns are well formed
		found = append(found, matches...)
	}
	var all view
	for k, paths := range map[kind][]string{
		system:   found,
		readable: access.Read,
		writable: access.Write,
		hidden:   append(strings.Fields(sourcePaths), access.Hide...),
	} {
		for _, path := range paths {
			e, links, err := resolve(path)
			if err == nil && k != hidden && slices.Contains(strings.Fields(widePaths), e.path) {
				err = errors.New("it holds too much")
			}
			if err != nil && k == writable {
				return nil, fmt.Errorf("give access to %s: %w", path, err)
			}
			if err != nil {
				continue
			}
			e.kind = k
			all = append(all, e)
			if k != hidden {
				all = append(all, links...)
			}
		}
	}
	slices.SortFunc(all, func(a, b entry) int { return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(b.kind, a.kind)) })
	var v view
	for _, e := range slices.CompactFunc(all, func(a, b entry) bool { return a.path == b.path }) {
		if e.kind == system {
			e.kind = readable
		}
		above := v.above(e.path)
		shown := above == readable || above == writable
		if e.kind == writable && above != writable || e.kind != writable && shown == (e.kind == hidden) {
			v = append(v, e) // the others would change nothing
		}
	}
	return v, nil
}

// above gives the kind of the nearest entry that holds path.
func (v view) above(path string) kind {
	for _, e := range slices.Backward(v) {
		if inside(path, e.path) {
			return e.kind
		}
	}
	return outside
}

func inside(path, folder string) bool {
	return len(path) > len(folder) && path[len(folder)] == '/' && strings.HasPrefix(path, folder)
}

// resolve follows a path to its real place. It also returns each link on the
// way, since the path works inside only if those are there too.
func resolve(path string) (final entry, links []entry, err error) {
	if path == "" {
		return final, nil, fs.ErrNotExist
	}
	if path, err = filepath.Abs(path); err != nil {
		return final, nil, err
	}
	final = entry{path: "/", dir: true}
	for rest := strings.Split(path[1:], "/"); len(rest) > 0; {
		next := filepath.Join(final.path, rest[0])
		rest = rest[1:]
		info, err := os.Lstat(next)
		if err != nil {
			return final, nil, err
		}
		if info.Mode()&fs.ModeSymlink == 0 {
			final = entry{path: next, dir: info.IsDir()}
			continue
		}
		target, err := os.Readlink(next)
		if err != nil || len(links) == 40 {
			return final, nil, cmp.Or(err, error(syscall.ELOOP))
		}
		links = append(links, entry{path: next, kind: link, target: target})
		if filepath.IsAbs(target) {
			final.path = "/"
		}
		rest = append(strings.Split(target, "/"), rest...)
	}
	return final, links, nil
}
