package workspace

import (
	"maps"
	"slices"
	"strings"
)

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
