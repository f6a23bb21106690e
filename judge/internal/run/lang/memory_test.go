package lang_test

import (
	"runtime"
	"testing"

	. "chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
)

// Each program reads one letter. On "d" it recurses far past the usual stack, on
// "g" it holds 100 MiB and makes 600 MiB of garbage, on "h" it hoards memory,
// and on "r" it recurses without end. The limit is 256 MiB.
var memoryPrograms = map[string]string{
	"c": `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int down(int n) { volatile char pad[64]; pad[0] = 1; return n == 0 ? 0 : down(n - 1) + pad[0]; }
char *volatile p;
int main(void) {
	int c = getchar();
	if (c == 'd' || c == 'r') down(c == 'd' ? 1000000 : -1);
	for (int i = 0; (c == 'g' || c == 'h') && i < 600; i++) { p = malloc(1 << 20); memset(p, 1, 1 << 20); if (c == 'g') free(p); }
	puts("ok");
}`,
	"cpp": `#include <cstdio>
int down(int n) { volatile char pad[64]; pad[0] = 1; return n == 0 ? 0 : down(n - 1) + pad[0]; }
char *volatile p;
int main() {
	int c = std::getchar();
	if (c == 'd' || c == 'r') down(c == 'd' ? 1000000 : -1);
	if (c == 'h') p = new char[1LL << 50];
	std::puts("ok");
}`,
	"go": `package main
import ("bytes"; "os")
func down(n int) int { if n == 0 { return 0 }; return down(n-1) + 1 }
func main() {
	c := []byte{0}
	os.Stdin.Read(c)
	var kept [700][]byte
	switch c[0] {
	case 'd': down(1000000)
	case 'r': down(-1)
	case 'g': for i := range 750 { kept[i%150] = bytes.Repeat(c, 1<<20) }
	case 'h': for i := range 700 { kept[i] = bytes.Repeat(c, 1<<20) }
	}
	os.Stdout.WriteString("ok" + string(kept[len(os.Args)][:0]))
}`,
	"python": `def down(n): return n and down(n - 1) + 1
c = input()
if c in "dr": down(200000 if c == "d" else -1)
kept = {}
for i in range(700 if c in "gh" else 0): kept[i % 100 if c == "g" else i] = b"x" * (1 << 20)
print("ok")`,
	"java": `public class Main {
	static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
	public static void main(String[] a) throws Exception {
		int c = System.in.read();
		if (c == 'd' || c == 'r') down(c == 'd' ? 1000000 : -1);
		byte[][] kept = new byte[700][];
		for (int i = 0; (c == 'g' || c == 'h') && i < 700; i++) kept[c == 'g' ? i % 150 : i] = new byte[1 << 20];
		System.out.println("ok");
	}
}`,
	"javascript": `const down = (n) => n && down(n - 1) + 1;
const c = require("fs").readFileSync(0, "utf8");
if (c === "d" || c === "r") down(c === "d" ? 1000000 : -1);
const kept = [];
for (let i = 0; (c === "g" || c === "h") && i < 7000; i++) kept[c === "g" ? i % 1000 : i] = new Array(13000).fill(i);
console.log("ok");`,
	"rust": `use std::hint::black_box;
fn down(n: i32) -> i32 { if n == 0 { 0 } else { black_box(down(black_box(n - 1))) + 1 } }
fn main() {
	match std::io::read_to_string(std::io::stdin()).unwrap().as_str() {
		"d" => { down(3000000); std::thread::spawn(|| down(3000000)).join().unwrap(); }
		"r" => { down(-1); }
		"h" => { black_box(vec![1u8; 1 << 50]); }
		_ => {}
	}
	println!("ok");
}`,
}

func TestMemory(t *testing.T) {
	for id, source := range memoryPrograms {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			p := build(t, id, "a", source, Options{})
			for _, within := range []string{"d", "g"} {
				r := run(t, p, within)
				r.want(t, "ok")
				t.Log(within, r.Memory/sandbox.MiB, "MiB", r.CPU)
			}
			for _, beyond := range []string{"h", "r"} {
				if r := run(t, p, beyond); r.Exceeded != sandbox.MemoryLimit && !p.OutOfMemory([]byte(r.stderr)) {
					t.Errorf("%s: not seen as out of memory: %+v\n%.500s", beyond, r.Outcome, r.stderr)
				}
			}
		})
	}
}

func TestOneHugeAllocation(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux refuses the allocation")
	}
	const source = `#include <stdio.h>
#include <stdlib.h>
char *volatile p;
volatile long huge = 1L << 50, large = 1L << 30, negative = -4;
int main(void) {
	int c = getchar();
	char local[c == 'l' ? large : 1];
	p = (char *)(c == 'm' ? malloc(huge) : c == 'c' ? calloc(huge, 4) : c == 'r' ? realloc(malloc(1), huge) : c == 'n' ? malloc(negative) : c == 'l' ? local : 0);
	*p = 1;
	puts("ok");
}`
	for _, id := range []string{"c", "cpp"} {
		p := build(t, id, "a", source, Options{})
		for input, want := range map[string]bool{"m": true, "c": true, "r": true, "l": true, "n": false, "0": false} {
			r := run(t, p, input)
			if got := r.Exceeded == sandbox.MemoryLimit || p.OutOfMemory([]byte(r.stderr)); got != want {
				t.Errorf("%s, %s: out of memory is %v: %+v\n%s", id, input, got, r.Outcome, r.stderr)
			}
		}
	}
}
