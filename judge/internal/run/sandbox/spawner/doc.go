// Package spawner is a cell's worker on Linux: a fork of the judge that gives
// back all of the judge's memory and then starts one program after another.
//
// A child's ru_maxrss starts at the peak of the process that spawned it, and a
// Go program is several times the size of a small C one. The spawner holds a few
// hundred KiB, so the kernel's figure is the program's own. It also starts with
// no exec and no package initialisation, however large the judge grows.
//
// The price is that the Go runtime is gone in the fork. The code that runs there
// (serve_linux.go) only makes system calls and touches one shared arena. All that
// needs thought is done in the judge, which writes it into the arena as lists of
// system calls. This package does not know what those calls are for.
//
// Go's -race and -cover each work here, but not both at once: the counters would
// then call the race detector's runtime from the fork.
package spawner
