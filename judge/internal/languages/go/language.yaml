name: Go
aliases: [golang]
extensions: [.go]
time_factor: 1
install: install Go from https://go.dev/dl/
tools: [go]
debug_flags: -N -l
compile: "{tooldir}/compile -p main -complete -dwarf=false -trimpath {src} -importcfg {importcfg} -pack -o {tmp}/main.a {flags} {sources}"
link: "{tooldir}/link -s -w -importcfg {importcfg} -buildmode=exe -o {out}/program {tmp}/main.a"
run: "{dir}/program"
env: ["GOMEMLIMIT={heap_mib}MiB", GOMAXPROCS=1]
overhead_mib: 40
out_of_memory: ["runtime: out of memory", "fatal error: out of memory", "runtime: cannot allocate memory", "runtime: goroutine stack exceeds"]
standalone: true
locate:
  env: [GOTOOLCHAIN=local, GOFLAGS=-buildvcs=false, GOWORK=off, GO111MODULE=off, CGO_ENABLED=0, GOEXPERIMENT=, GOOS=, GOARCH=]
  ask: [{run: "{tool} env GOROOT GOTOOLDIR GOVERSION", answer: '^(?P<root>.+)\n(?P<tooldir>.+)\n(?P<version>.+)'}]
  path: "{root}/bin/go"
  read: ["{tooldir}"]
  watch: ["{tooldir}/compile"]
frames: '\S.*\n\t(?:\S*/)?{file}:\d+.*\n'
editor: {mode: go, indent: "\t", opens_once: true}
hello: |
  package main

  import "os"

  func main() { os.Stdout.WriteString("hello\n") }
