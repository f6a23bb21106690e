package problem

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sync/errgroup"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
)

func emptyLibrary(t *testing.T, files ...string) Library {
	root := t.TempDir()
	for _, name := range append(files, "solutions/note") {
		if err := workspace.Create(filepath.Join(root, name), nil); err != nil {
			t.Fatal(err)
		}
	}
	return Library{Workspace: workspace.Find(root, nil)}
}

func TestOnlyWhatAKilledJudgeLeftIsRemoved(t *testing.T) {
	stays := map[string]bool{
		".new-123/problems/a/problem.yaml": false, "cases/half/.moving": false,
		".new-ideas/note": true, "cases/mine/a.yaml": true, "cases/whole/.moving": true, "problems/whole/problem.yaml": true,
	}
	var names []string
	for name := range stays {
		names = append(names, name)
	}
	l := emptyLibrary(t, names...)
	live, remove, err := l.Stage(".")
	if err != nil {
		t.Fatal(err)
	}
	defer remove()
	stays[filepath.Base(live)] = true
	for _, slug := range []string{"half", "mine", "whole"} {
		l.Tidy(slug)
	}
	for name, want := range stays {
		if _, err := os.Stat(l.Path(name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOfManyWithOneSlugOneMovesInAndTheRestAreTold(t *testing.T) {
	l := emptyLibrary(t)
	outcomes := make([]error, 8)
	var group errgroup.Group
	for i := range outcomes {
		group.Go(func() error {
			stage, remove, err := l.Stage(".")
			if err != nil {
				return err
			}
			defer remove()
			err = workspace.Create(filepath.Join(stage, "own", "problem.yaml"), nil)
			outcomes[i] = l.MoveIn("same", filepath.Join(stage, "own"), filepath.Join(stage, "cases"))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	made := 0
	for _, err := range outcomes {
		if err == nil {
			made++
		} else if !fault.IsInput(err) {
			t.Error(err)
		}
	}
	if left, _ := filepath.Glob(l.Path(".new-*")); made != 1 || len(left) > 0 || !l.Has("same") {
		t.Errorf("%d moved in, and %v is left", made, left)
	}
}
