package sandbox

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// A cgroup backs up the memory limit: it acts between samples, and counts what
// they cannot see, such as socket buffers. No figure comes from it.
type cgroup struct {
	path  string
	fd    int
	limit Bytes
	kills string // the count in memory.events, when last read
}

// cgroupSlack is for the scratch folders, which the kernel charges too.
const cgroupSlack = 512 * MiB

// delegatedCgroup finds a cgroup v2 of the user's own that can limit the memory
// of a new child, or "". That is the parent of ours, since a cgroup that holds
// processes cannot. Root owns them all, and none was delegated to it.
func delegatedCgroup(membership, mounted string) string {
	text, _ := os.ReadFile(membership)
	own, unified := strings.CutPrefix(strings.TrimSpace(string(text)), "0::/")
	if !unified || own == "" {
		return ""
	}
	parent := filepath.Dir(filepath.Join(mounted, own))
	controllers, _ := os.ReadFile(filepath.Join(parent, "cgroup.subtree_control"))
	var info unix.Stat_t
	if unix.Stat(parent, &info) != nil || info.Uid == 0 || int(info.Uid) != os.Geteuid() ||
		!slices.Contains(strings.Fields(string(controllers)), "memory") {
		return ""
	}
	return parent
}

// newCgroup returns nil if it cannot make one.
func newCgroup(parent string) *cgroup {
	if parent == "" {
		return nil
	}
	path, err := os.MkdirTemp(parent, "chalkboard-cell-")
	if err != nil {
		return nil
	}
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0)
	if err != nil {
		os.Remove(path)
		return nil
	}
	return &cgroup{path: path, fd: fd, kills: "0"}
}

func (g *cgroup) capMemory(limit Bytes) error {
	if limit == g.limit {
		return nil
	}
	text := "max"
	if g.limit = limit; limit > 0 {
		text = strconv.FormatInt(int64(limit+cgroupSlack), 10)
	}
	return os.WriteFile(filepath.Join(g.path, "memory.max"), []byte(text), 0o600)
}

func (g *cgroup) outOfMemory() bool {
	events, _ := os.ReadFile(filepath.Join(g.path, "memory.events"))
	for line := range strings.Lines(string(events)) {
		if kills, ok := strings.CutPrefix(strings.TrimSpace(line), "oom_kill "); ok && kills != g.kills {
			g.kills = kills
			return true
		}
	}
	return false
}

func (g *cgroup) remove() error { return errors.Join(unix.Close(g.fd), os.Remove(g.path)) }
