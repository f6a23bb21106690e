package workspace

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"chalkboard/judge/internal/base/fault"
)

// TrustVariable names the environment variable that lists, as PATH does, the
// workspaces that may configure the judge whoever owns them.
const TrustVariable = "CHALKBOARD_TRUST"

// Distrust marks a path that the user typed as holding strangers' work.
func (w *Workspace) Distrust(path string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.judged = append(w.judged, realPath(w.Abs(path)))
}

// MayConfigure reports whether the file or folder of this name may change a
// language or a built-in problem. It may not if it is among the work being
// judged, or if another user owns it or a folder from Root down to it. One
// that exists and is refused is listed by TakeIgnored.
func (w *Workspace) MayConfigure(name string) bool {
	if _, err := os.Lstat(w.Path(name)); err != nil {
		return true // there is nothing to refuse
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	const effect = "it changes no language or built-in problem"
	for at := name; ; at = filepath.Dir(at) {
		path := w.Path(at)
		real := realPath(path)
		var refusal *fault.Error
		if slices.ContainsFunc(w.judged, func(dir string) bool { return within(real, dir) }) {
			refusal = fault.Input("ignored: it is inside the folder being judged, so %s", effect).
				Hintf("keep your own configuration in a workspace outside that folder")
		} else if own := owned(os.Lstat(path)) && owned(os.Stat(path)); !own && !w.vouchedFor() {
			refusal = fault.Input("ignored: another user owns %s, so %s", path, effect).
				Hintf("if you trust this workspace, set %s=%s", TrustVariable, w.Root)
		}
		if refusal != nil {
			if _, known := w.ignored[name]; !known {
				w.ignored[name] = refusal.At(w.Shown(name), 0)
			}
			return false
		}
		if at == "." {
			return true
		}
	}
}

// TakeIgnored says what MayConfigure has newly refused, and why.
func (w *Workspace) TakeIgnored() (reasons []error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for name, reason := range w.ignored {
		if reason != nil {
			reasons, w.ignored[name] = append(reasons, reason), nil
		}
	}
	slices.SortFunc(reasons, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	return reasons
}

func (w *Workspace) vouchedFor() bool {
	return slices.ContainsFunc(filepath.SplitList(os.Getenv(TrustVariable)), func(dir string) bool {
		return filepath.IsAbs(dir) && realPath(dir) == w.Root
	})
}

// owned counts root's files as the user's: root needs no trick to act as them.
func owned(info fs.FileInfo, err error) bool {
	if err != nil {
		return true // reading it fails too
	}
	owner, user := int(info.Sys().(*syscall.Stat_t).Uid), os.Geteuid()
	return owner == user || owner == 0 || user == 0 && strconv.Itoa(owner) == os.Getenv("SUDO_UID")
}

func realPath(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	return path
}

func within(path, dir string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

// overlays reports whether a name lies in a folder of a built-in problem.
func (w *Workspace) overlays(name string) bool {
	parts := strings.SplitN(name, "/", 3)
	return len(parts) == 3 && (parts[0] == "problems" || parts[0] == "cases") && w.Embeds("problems/"+parts[1])
}

// Admit reports whether a file or folder on disk counts, and notes one that
// changes a built-in problem.
func (w *Workspace) Admit(name string) bool {
	if !w.overlays(name) {
		return true
	} else if !w.MayConfigure(name) {
		return false
	}
	replaces := w.Embeds(name)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if replaces {
		w.replaced[w.Shown(name)] = true
	} else if strings.HasPrefix(name, "problems/") { // more cases are the everyday way to use one
		w.added[w.Shown(name)] = true
	}
	return true
}

// Replaced lists the files read so far that stand in for different embedded ones.
func (w *Workspace) Replaced() []string { return w.listed(w.replaced) }

// Added lists the files read so far that a built-in problem's own folder has gained.
func (w *Workspace) Added() []string { return w.listed(w.added) }

func (w *Workspace) listed(names map[string]bool) []string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return slices.Sorted(maps.Keys(names))
}
