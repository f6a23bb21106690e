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
	"sync"
	"syscall"
	"time"

	"chalkboard/judge/internal/assess/host/hosttest"
)

func (b *bench) worker(database string, before ...string) *hosttest.Process {
	return must(hosttest.Worker(b.command(append(before, b.judge, "worker", "--jobs", "1", "--lang", "python", "--database", database)...)))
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
func twoWorkers(b *bench) {
	const name = "two workers"
	cores, guests := ownCores(), sized(50)
	if len(cores) < 2 {
		b.note(name, "skipped: it takes taskset, and two cores")
		return
	}
	database, stop, err := hosttest.Postgres()
	if errors.Is(err, hosttest.ErrNoPostgres) {
		b.note(name, "skipped: no Postgres")
		return
	}
	check(err)
	defer stop()
	b.setClass(guests)
	times := map[int][]time.Duration{}
	for round, workers := range []int{1, 2, 1, 2, 1, 2} {
		times[workers] = append(times[workers], b.timeClass(database, cores[:workers], "--jobs", "0", "--room", fmt.Sprint("round ", round)))
	}
	one, two := median(times[1]), median(times[2])
	figure := fmt.Sprintf("%.1f a second, %.2fx one worker's %.1f", float64(guests)/two.Seconds(), ratio(one, two), float64(guests)/one.Seconds())
	b.sizedRow(name, figure, "at least 1.7x", ratio(one, two) >= 1.7)
}

// kills sends SIGKILL to the server and to a worker by turns, while guests submit: half on each database.
func kills(b *bench) {
	b.setClass(30)
	b.killOn("SQLite", "kills.db", sized(50))
	database, stop, err := hosttest.Postgres()
	if errors.Is(err, hosttest.ErrNoPostgres) {
		b.killOn("SQLite again", "more-kills.db", sized(50))
		return
	}
	check(err)
	defer stop()
	b.killOn("Postgres", database, sized(50))
}

func (b *bench) killOn(name, database string, kills int) {
	h := b.host(database, "--jobs", "1")
	defer func() { h.End(syscall.SIGTERM) }()
	w := b.worker(database)
	defer func() { w.End(syscall.SIGTERM) }()
	guests := h.Guests
	acknowledged := make([]map[int64]string, len(guests)) // each one's source
	ctx, stop := context.WithCancel(b.ctx)
	defer stop()
	var submitting sync.WaitGroup
	for i, guest := range guests {
		acknowledged[i] = map[int64]string{}
		submitting.Go(func() {
			for {
				select {
				case <-ctx.Done():
					return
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
	for n := range kills {
		time.Sleep(rand.N(600 * time.Millisecond))
		if n%2 == 0 {
			h.End(os.Kill)
			h = b.host(database, "--jobs", "1")
		} else {
			w.End(os.Kill)
			w = b.worker(database)
		}
	}
	stop()
	submitting.Wait()
	total, lost, doubled, deadline := 0, 0, 0, time.Now().Add(time.Minute)
	for i, guest := range guests {
		recorded := b.recorded(guest.Link, deadline)
		for id, source := range acknowledged[i] {
			total++
			if int(id) > len(recorded) || recorded[id-1] != "AC "+source {
				lost++
			}
		}
		doubled += len(recorded) - len(slices.Compact(slices.Sorted(slices.Values(recorded))))
	}
	figure := fmt.Sprintf("%d acknowledged: %d lost or not AC, %d doubled", total, lost, doubled)
	b.sizedRow(fmt.Sprintf("%d kills, %s", kills, name), figure, "none lost or doubled", total > 0 && lost+doubled == 0)
}

// recorded returns each of a guest's submissions as its verdict and its source, once all are judged or the time is up.
func (b *bench) recorded(link hosttest.Link, deadline time.Time) (all []string) {
	for count := len(must(link.Attempts(b.ctx))); len(all) < count; {
		var one struct {
			Attempt struct{ Verdict string }
			Source  string
		}
		check(link.Call(b.ctx, "GET", fmt.Sprint("/attempts/", len(all)+1), nil, &one))
		if one.Attempt.Verdict == "" && time.Now().Before(deadline) {
			time.Sleep(200 * time.Millisecond)
		} else {
			all = append(all, one.Attempt.Verdict+" "+one.Source)
		}
	}
	return all
}
