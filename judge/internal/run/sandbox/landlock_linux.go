package sandbox

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"chalkboard/judge/internal/run/sandbox/spawner"
)

// The libraries for Landlock restrict the calling process. These rules are for
// another one, so they are steps of its plan.
const (
	readRights = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR
	fileRights = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE

	scopedSignals = 6 // the first version of Landlock that confines signals
)

func landlockVersion() int {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return 0
	}
	return int(version)
}

// landlockRights lists the rights over files that a version can withhold.
func landlockRights(version int) uint64 {
	rights := uint64(unix.LANDLOCK_ACCESS_FS_REFER - 1)
	if version >= 2 {
		rights |= unix.LANDLOCK_ACCESS_FS_REFER
	}
	if version >= 3 {
		rights |= unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	return rights
}

func createRuleset(p *spawner.Plan, version int) {
	attr := [3]uint64{landlockRights(version)} // files, network, scope
	if version >= scopedSignals {
		attr[2] = unix.LANDLOCK_SCOPE_SIGNAL | unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	p.Call("create a Landlock ruleset", unix.SYS_LANDLOCK_CREATE_RULESET, spawner.Put(p, attr), 24, 0)
	p.Keep(spawner.Kept)
}

// allow grants rights under a path. If that fails the path stays out of reach,
// so one that vanishes meanwhile does no harm.
func allow(p *spawner.Plan, path string, rights uint64) {
	rule := spawner.Put(p, unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: spawner.Opened})
	p.Try(unix.SYS_OPENAT, 0, p.Text(path), unix.O_PATH)
	p.Try(unix.SYS_LANDLOCK_ADD_RULE, spawner.Kept, unix.LANDLOCK_RULE_PATH_BENEATH, rule, 0)
	p.Try(unix.SYS_CLOSE, spawner.Opened)
}

func allowDevices(p *spawner.Plan, version int) {
	for _, path := range devices() {
		allow(p, path, landlockRights(version)&fileRights)
	}
}

// allowView grants a view where there is no mount namespace to build it in.
func allowView(p *spawner.Plan, v view, home string, version int) {
	all := landlockRights(version)
	allow(p, home, all)
	allow(p, "/proc", readRights) // a rule cannot follow /proc/self from process to process
	allowDevices(p, version)
	for _, e := range v {
		switch e.kind {
		case readable:
			allowAround(p, v, e, readRights)
		case writable:
			allowAround(p, v, e, all)
		}
	}
}

// allowAround grants an entry but for the hidden paths in it. Landlock has no
// rule that denies, so a folder that holds one is granted piece by piece.
func allowAround(p *spawner.Plan, v view, e entry, rights uint64) {
	switch {
	case slices.ContainsFunc(v, func(h entry) bool { return h.kind == hidden && h.path == e.path }):
	case !e.dir:
		allow(p, e.path, rights&fileRights)
	case !slices.ContainsFunc(v, func(h entry) bool { return h.kind == hidden && inside(h.path, e.path) }):
		allow(p, e.path, rights)
	default:
		allow(p, e.path, unix.LANDLOCK_ACCESS_FS_READ_DIR) // Python lists a folder to import from it
		pieces, _ := os.ReadDir(e.path)
		for _, piece := range pieces {
			if piece.Type()&fs.ModeSymlink == 0 {
				allowAround(p, v, entry{path: filepath.Join(e.path, piece.Name()), dir: piece.IsDir()}, rights)
			}
		}
	}
}
