package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"chalkboard/judge/internal/assess/host/hosttest"
)

func (b *bench) worker(database string, before ...string) (*hosttest.Process, error) {
	return hosttest.Worker(b.command(append(before, b.judge, "worker", "--jobs", "1", "--lang", "python", "--database", database)...))
}

// ownCores lists two cores that this process may use, or none.
func ownCores() (cores []string) {
	for core := 0; core < 256 && len(cores) < 2; core++ {
		if exec.Command("taskset", "-c", strconv.Itoa(core), "true").Run() == nil {
			cores = append(cores, strconv.Itoa(core))
		}
	}
	return cores
}

// twoWorkers holds each worker to a core. The server, Postgres and the guests run where they can.
func twoWorkers(b *bench) error {
	cores, guests := ownCores(), sized(50)
	database, stop, err := hosttest.Postgres()
	if errors.Is(err, hosttest.ErrNoPostgres) {
		b.row("two workers", "skipped: no Postgres", "", false)
		return nil
	} else if err != nil {
		return err
	}
	defer stop()
	if len(cores) < 2 {
		b.row("two workers", "skipped: it takes taskset, and two cores", "", false)
		return nil
	}
	if err := b.setClass(guests); err != nil {
		return err
	}
	times := map[int][]time.Duration{}
	for round, workers := range []int{1, 2, 1, 2, 1, 2} {
		took, err := b.withWorkers(database, fmt.Sprint("round ", round), cores[:workers])
		if times[workers] = append(times[workers], took); err != nil {
			return err
		}
	}
	one, two := median(times[1]), median(times[2])
	b.sizedRow("two workers", fmt.Sprintf("%.1f a second, %.2fx one worker's %.1f", float64(guests)/two.Seconds(), ratio(one, two), float64(guests)/one.Seconds()),
		"at least 1.7x", ratio(one, two) >= 1.7)
	return nil
}

func (b *bench) withWorkers(database, room string, cores []string) (time.Duration, error) {
	h, err := b.host(database, "--jobs", "0", "--room", room)
	if err != nil {
		return 0, err
	}
	defer h.End(syscall.SIGTERM)
	for _, core := range cores {
		w, err := b.worker(database, "taskset", "-c", core)
		if err != nil {
			return 0, err
		}
		defer w.End(syscall.SIGTERM)
	}
	began := time.Now()
	_, err = b.submitAll(h, 0)
	return time.Since(began), err
}

// kills sends SIGKILL to the server and to a worker by turns, while guests submit: half on each database.
func kills(b *bench) error {
	if err := errors.Join(b.setClass(30), b.killOn("SQLite", "kills.db", sized(50))); err != nil {
		return err
	}
	database, stop, err := hosttest.Postgres()
	if errors.Is(err, hosttest.ErrNoPostgres) {
		return b.killOn("SQLite again", "more-kills.db", sized(50))
	} else if err != nil {
		return err
	}
	defer stop()
	return b.killOn("Postgres", database, sized(50))
}

func (b *bench) killOn(name, database string, kills int) (err error) {
	h, err := b.host(database, "--jobs", "1")
	if err != nil {
		return err
	}
	var w *hosttest.Process
	defer func() {
		if h != nil {
			h.End(syscall.SIGTERM)
		}
		if w != nil {
			w.End(syscall.SIGTERM)
		}
	}()
	guests := h.Guests
	acknowledged := make([]map[int64]string, len(guests)) // each one's source
	ctx, stop := context.WithCancel(b.ctx)
	defer stop()
	var submitting errgroup.Group
	for i, guest := range guests {
		acknowledged[i] = map[int64]string{}
		submitting.Go(func() error {
			for {
				select {
				case <-ctx.Done():
					return nil
				case <-time.After(rand.N(8 * time.Second)):
				}
				source := freshAnswer(i)
				if s, err := guest.Link.Submit(ctx, "total", "python", source); err == nil { // else the server is down, and has promised nothing
					acknowledged[i][s.ID] = source
					s.Leave()
				}
			}
		})
	}
	w, err = b.worker(database)
	for n := 0; err == nil && n < kills; n++ {
		if time.Sleep(rand.N(600 * time.Millisecond)); n%2 == 0 {
			h.End(os.Kill)
			h, err = b.host(database, "--jobs", "1")
		} else {
			w.End(os.Kill)
			w, err = b.worker(database)
		}
	}
	stop()
	if err = errors.Join(err, submitting.Wait()); err != nil {
		return err
	}
	total, lost, doubled, deadline := 0, 0, 0, time.Now().Add(time.Minute)
	for i, guest := range guests {
		recorded, err := b.recorded(guest.Link, deadline)
		if err != nil {
			return err
		}
		for id, source := range acknowledged[i] {
			if total++; int(id) > len(recorded) || recorded[id-1] != "AC "+source {
				lost++
			}
		}
		doubled += len(recorded) - len(slices.Compact(slices.Sorted(slices.Values(recorded))))
	}
	b.sizedRow(fmt.Sprintf("%d kills, %s", kills, name), fmt.Sprintf("%d acknowledged: %d lost or not AC, %d doubled", total, lost, doubled), "none lost or doubled", total > 0 && lost+doubled == 0)
	return nil
}

// recorded returns each of a guest's submissions as its verdict and its source, once all are judged or the time is up.
func (b *bench) recorded(link hosttest.Link, deadline time.Time) (all []string, _ error) {
	attempts, err := link.Attempts(b.ctx)
	for id := 1; err == nil && id <= len(attempts); {
		var one struct {
			Attempt struct{ Verdict string }
			Source  string
		}
		if err = link.Call(b.ctx, "GET", fmt.Sprint("/attempts/", id), nil, &one); one.Attempt.Verdict == "" && time.Now().Before(deadline) {
			time.Sleep(200 * time.Millisecond)
		} else {
			all, id = append(all, strings.Join([]string{one.Attempt.Verdict, one.Source}, " ")), id+1
		}
	}
	return all, err
}
