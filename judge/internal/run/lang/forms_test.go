package lang_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	. "chalkboard/judge/internal/run/lang"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("print('é')\r\n")
	for _, c := range []struct{ name, source, want string }{
		{"-o $(x) 'a'.c", "\ufeff#include <stdio.h>\r\nint main(){int n;scanf(\"%d\",&n);printf(\"%d\",n);}\r\n", "7"},
		{"latin1.c", "#include <stdio.h>\n// caf\xe9\nint main(){puts(\"ok\");}", "ok"},
		{"threads.cxx", "#include <thread>\n#include <cstdio>\nint main(){std::thread([]{std::puts(\"ok\");}).join();}", "ok"},
		{"a_test.go", "\ufeff//go:build ignore\r\n\r\npackage main\r\nimport \"fmt\"\r\nfunc main(){fmt.Println(\"ok\")}", "ok"},
		{"random.py", "import random\nprint(random.randint(7, 7))\nexit()\nprint(8)", "7"},
		{"A.PY", "\ufeffif __name__ == '__main__':\r\n  print(len(str(10**5000)))\r\n  quit(0)\r\n", "5001"},
		{"utf16.py", utf16, "é"},
		{"pickle.py", "import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))).__name__)", "A"},
		{"my-try.java", "\ufeffpackage a.b;\r\n/* public class No {} */ class Helper { char c = '{'; }\r\n" +
			"public final class Größe { public static void main(String... a) { System.out.println(\"é\"); } }", "é"},
		{"x.java", "public class Solution { static class In { public static void main(String[] a) { System.out.print(1); } } }", "1"},
		{"a.mjs", "console.log(typeof require)", "undefined"},
		{"esm.js", "import fs from 'fs';\nconsole.log(await fs.readFileSync(0, 'utf8'))", "7"},
		{"stdin.js", "#!/usr/bin/env node\nif (require.main === module) console.log(require('fs').readFileSync('/dev/stdin', 'utf8')); return", "7"},
		{"exit.js", "console.log('x'.repeat(1e6)); process.exit(0)", strings.Repeat("x", 1e6)},
		{"1 a.b.rs", "\ufeff#![deny(warnings)]\nfn main(){let unused = 1; println!(\"ok\");}", "ok"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			l, ok := testRegistry.ForFile(c.name)
			if !ok {
				t.Fatal("no language")
			}
			run(t, build(t, l.ID, c.name, c.source, Options{}), "7\n").want(t, c.want)
		})
	}
}

func TestPythonHashesAreTheSameEachRun(t *testing.T) {
	p := build(t, "python", "a.py", "print(hash('a'))", Options{})
	run(t, p, "").want(t, run(t, p, "").stdout)
}

func TestSeveralFiles(t *testing.T) {
	for id, files := range map[string][]string{
		"c":          {"m.c", "#include \"-x/f.h\"\n#include <stdio.h>\nint main(){printf(\"%d\",f());}", "-x/f.h", "int f(void);", "-x/f.c", "int f(void){return 7;}"},
		"go":         {"m.go", "package main\nfunc main(){f()}", "f.go", "package main\nimport \"os\"\nfunc f(){os.Stdout.WriteString(\"7\")}"},
		"python":     {"m.py", "from pkg.f import n\nprint(n)", "pkg/f.py", "n = 7"},
		"java":       {"M.java", "class M { public static void main(String[] a) { System.out.print(p.F.n()); } }", "p/F.java", "package p; public class F { public static int n() { return 7; } }"},
		"javascript": {"m.js", "console.log(require('./f'))", "f.js", "module.exports = 7"},
		"rust":       {"m.rs", "mod f; fn main(){print!(\"{}\", f::N)}", "f.rs", "pub const N: i32 = 7;"},
	} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			src := Sources{Main: files[0]}
			for i := 0; i < len(files); i += 2 {
				src.Files = append(src.Files, File{Path: files[i], Data: []byte(files[i+1])})
			}
			p, err := testBuilder.Build(t.Context(), need(t, id), src, Options{})
			if err != nil {
				t.Fatal(err)
			}
			defer p.Close()
			run(t, p, "").want(t, "7")
		})
	}
}

func TestCompileErrorsNameTheUsersFileAndLine(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"my try.c", "int main(){\nreturn x;}", "my try.c:2:"},
		{"my try.cc", "int main(){\nreturn x;}", "my try.cc:2:"},
		{"my try.go", "package main\nfunc main(){x()}", "my try.go:2:"},
		{"import.go", "package main\nimport _ \"example.com/x\"\nfunc main(){}", "import.go:2:"},
		{"nomain.go", "package main\n", "main is undeclared"},
		{"empty.go", "", "empty.go:1:"},
		{"my try.py", "x = 1\nif x\n  pass", `File "my try.py", line 2`},
		{"my try.java", "public class A {\nint f() { return x; } }", "my try.java:2:"},
		{"nomain.java", "class A {}", "main method"},
		{"my try.js", "let x;\nlet x;", "my try.js:2"},
		{"module.js", "import fs from 'fs';\nlet let;", "module.js:2"},
		{"my try.rs", "fn main(){\nx();}", "my try.rs:2:"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			l, _ := testRegistry.ForFile(c.name)
			_, err := testBuilder.Build(t.Context(), need(t, l.ID), l.Single(c.name, []byte(c.source)), Options{})
			ce, ok := errors.AsType[*CompileError](err)
			if !ok || !strings.Contains(ce.Output, c.want) || strings.Contains(ce.Output, testBuilder.CacheRoot()) {
				t.Errorf("want a compile error with %q and no staged path, got %v", c.want, err)
			}
		})
	}
}

func TestACrashNamesItsLineInADebugBuild(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"mine.c", "#include <stdlib.h>\nint main(){ int *p = malloc(4); free(p);\nreturn *p; }", "mine.c:3"},
		{"mine.cpp", "#include <vector>\nint main(){ std::vector<int> v(1);\nreturn v[1]; }", "mine.cpp:3"},
		{"mine.go", "package main\nfunc main(){ var a []int\n_ = a[1] }", "\tmine.go:3"},
		{"mine.py", "x = []\n\nx[1]", "last):\n  File \"mine.py\", line 3, in <module>\n    x[1]"},
		{"mine.java", "class A { public static void main(String[] a) {\n\nassert a.length > 0; } }", "(mine.java:3)"},
		{"mine.js", "let x;\n\nx.y", "(mine.js:3:3)"},
		{"mine.rs", "fn main(){ let n = std::env::args().count() as u8;\n\nprint!(\"{}\", n + 255); }", "at mine.rs:3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			l, _ := testRegistry.ForFile(c.name)
			p := build(t, l.ID, c.name, c.source, Options{Debug: true})
			r := run(t, p, "")
			text := p.Explain(r.stderr)
			if r.Exit == 0 && r.Signal == 0 || !strings.Contains(text, c.want) ||
				strings.Contains(text, testBuilder.CacheRoot()) || strings.Contains(text, SupportDir) {
				t.Errorf("want a crash at %q and none of the judge's paths, got %+v\n%s", c.want, r.Outcome, text)
			}
			if p.OutOfMemory([]byte(r.stderr)) {
				t.Error("the crash is taken for a lack of memory")
			}
		})
	}
}
