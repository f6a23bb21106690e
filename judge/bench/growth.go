package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"chalkboard/judge/internal/analyse/growth"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/spec/problem"
)

// declared is a solution of the library, with the classes that its problem gives it.
type declared struct {
	file         string
	time, memory problem.Class
	report       growth.Report
	cpu          time.Duration
}

// declaredSolutions lists every reference and too-slow solution that has a class.
// Only a best reference is held to the best memory.
func declaredSolutions(checkout string) []*declared {
	library := problem.Library{Workspace: workspace.Find(checkout, nil)}
	slugs := must(library.Slugs())
	var all []*declared
	for _, slug := range slugs {
		manifest := must(library.Manifest(slug))
		references := must(os.ReadDir(path.Join(checkout, "problems", slug, "reference")))
		best := cmp.Or(manifest.Growth, &problem.Growth{})
		for _, entry := range references {
			name := "reference/" + entry.Name()
			d := &declared{file: path.Join("problems", slug, name), time: cmp.Or(manifest.Claims[name].Growth, best.Time)}
			if strings.HasPrefix(entry.Name(), "optimal.") {
				d.memory = best.Memory
			}
			all = append(all, d)
		}
		for _, name := range slices.Sorted(maps.Keys(manifest.Claims)) {
			if claim := manifest.Claims[name]; claim.Verdict == verdict.TLE {
				all = append(all, &declared{file: path.Join("problems", slug, name), time: claim.Growth})
			}
		}
	}
	return slices.DeleteFunc(all, func(d *declared) bool { return d.time == "" })
}

// tally counts how findings compare with declarations.
type tally struct{ exact, amongTwo, unknown, wrong int }

func (t *tally) add(file string, want problem.Class, found growth.Finding) {
	switch {
	case want == "":
	case len(found.Classes) == 0:
		t.unknown++
		fmt.Printf("  %s: %s\n", file, found.Sentence)
	case !slices.Contains(found.Classes, want):
		t.wrong++
		fmt.Printf("  WRONG, declared %s: %s: %s\n", want, file, found.Sentence)
	case len(found.Classes) == 1:
		t.exact++
	default:
		t.amongTwo++
	}
}

func (t *tally) total() int { return t.exact + t.amongTwo + t.unknown + t.wrong }

func (t *tally) String() string {
	return fmt.Sprintf("%d exact, %d among two, %d cannot tell, %d wrong, of %d", t.exact, t.amongTwo, t.unknown, t.wrong, t.total())
}

func growthLibrary(b *bench) {
	all := declaredSolutions(b.checkout)
	var group errgroup.Group
	group.SetLimit(b.cores)
	for _, d := range all {
		group.Go(func() error {
			command := b.command(b.judge, "growth", d.file, "--format", "json")
			command.Dir = b.checkout
			stdout, err := command.Output() // a solution that fails still has a report
			if json.Unmarshal(stdout, &d.report) != nil {
				return fmt.Errorf("no report on %s: %w", d.file, err)
			}
			d.cpu = command.ProcessState.UserTime() + command.ProcessState.SystemTime()
			return nil
		})
	}
	check(group.Wait())
	var times, memories tally
	var cpu []time.Duration
	for _, d := range all {
		times.add(d.file, d.time, d.report.Time)
		memories.add(d.file, d.memory, d.report.Memory)
		if cpu = append(cpu, d.cpu); d.report.Failure != nil {
			fmt.Printf("  %s: %+v\n", d.file, *d.report.Failure)
		}
	}
	b.row("time", times.String(), "90% named, none wrong", times.wrong == 0 && 10*times.unknown <= times.total())
	b.note("memory", memories.String())
	b.note("CPU of one sweep", fmt.Sprintf("median %s, longest %s", ms(median(cpu)), ms(slices.Max(cpu))))
}

func growthBusy(b *bench) {
	defer b.busy(b.cores)()
	growthLibrary(b)
}
