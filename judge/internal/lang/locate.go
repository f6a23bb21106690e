package lang

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line
}

// expose shows the sandbox a path of the toolchain, unless the system's folders hold it.
func (t *Toolchain) expose(paths ...string) {
	for _, path := range paths {
		if strings.HasPrefix(path, "/nix/store/") {
			path = "/nix/store" // its libraries are spread all over
		}
		_, err := os.Stat(path)
		if err != nil || !filepath.IsAbs(path) || holdsHome(path) {
			continue
		}
		covered := slices.Concat(t.Read, []string{"/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/include"})
		if !slices.ContainsFunc(covered, func(dir string) bool { return within(path, dir) }) {
			t.Read = append(t.Read, path)
		}
	}
}

// installedAt sets Path, and shows the parts of its installation that a program
// may need. The installation itself may be as wide as the home folder.
func (t *Toolchain) installedAt(path string) {
	t.Path, t.Home = path, filepath.Dir(path)
	if filepath.Base(t.Home) == "bin" {
		t.Home = filepath.Dir(t.Home)
		parts := []string{"lib", "lib64", "libexec", "include"}
		if !holdsHome(t.Home) && t.Home != realPath(expandHome("~/.local")) {
			parts = append(parts, "bin")
			sysroots, _ := filepath.Glob(filepath.Join(t.Home, "*-linux-*"))
			t.expose(sysroots...)
		}
		for _, part := range parts {
			t.expose(filepath.Join(t.Home, part))
		}
	}
	t.expose(path)
}

func holdsHome(dir string) bool {
	home, err := os.UserHomeDir()
	return dir == "/" || err == nil && within(realPath(home), realPath(dir))
}

func within(path, dir string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

func locateAny(ctx context.Context, t *Toolchain) error {
	// Not every tool knows --version, and the file's own stamp will do.
	stdout, stderr, _ := t.ask(ctx, nil, t.Path, "--version")
	t.Version = firstLine(stdout + "\n" + stderr)
	t.installedAt(realPath(t.Path))
	return nil
}

func locateCC(ctx context.Context, t *Toolchain) error {
	lines, err := t.askLines(ctx, 1, nil, t.Path, "--version")
	if err != nil {
		return err
	}
	t.Version = lines[0]
	// clang++ is a link to clang, which goes by the name it is called by.
	real := realPath(t.Path)
	if strings.Contains(filepath.Base(t.Path), "++") && !strings.Contains(filepath.Base(real), "++") {
		sibling := filepath.Join(filepath.Dir(real), "clang++")
		if realPath(sibling) != real {
			sibling = t.Path
		}
		t.installedAt(real)
		real = sibling
	}
	t.installedAt(real)
	return nil
}

func locateGo(ctx context.Context, t *Toolchain) error {
	lines, err := t.askLines(ctx, 3, goEnv(), t.Path, "env", "GOROOT", "GOTOOLDIR", "GOVERSION")
	if err != nil {
		return err
	}
	tools := realPath(lines[1])
	t.Home, t.Version = realPath(lines[0]), lines[2]
	t.Path = filepath.Join(t.Home, "bin", "go")
	t.Vars["tooldir"], t.Watch = tools, []string{filepath.Join(tools, "compile")}
	t.expose(tools)
	return nil
}

func locatePython(ctx context.Context, t *Toolchain) error {
	lines, err := t.askLines(ctx, 3, nil, t.Path, "-I", "-c", string(supportFile("locate.py")))
	if err != nil {
		return err
	}
	t.Version = lines[0]
	t.installedAt(realPath(lines[1]))
	t.expose(lines[2:]...)
	t.Vars["packages"] = strings.Join(lines[3:], ":")
	t.Watch = lines[3:] // installing a package may add a folder
	return nil
}

func locateJava(ctx context.Context, t *Toolchain) error {
	_, settings, err := t.ask(ctx, nil, t.Path, "-J-XshowSettings:properties", "-J-version")
	if err != nil {
		return err
	}
	property := func(name string) string {
		if m := regexp.MustCompile(`(?m)^ +` + regexp.QuoteMeta(name) + ` = (.*)$`).FindStringSubmatch(settings); m != nil {
			return m[1]
		}
		return ""
	}
	version := property("java.version")
	if version == "" || strings.HasPrefix(version, "1.") {
		return fmt.Errorf("%s is older than Java 11", t.Path)
	}
	t.Version = "Java " + version
	t.installedAt(filepath.Join(realPath(property("java.home")), "bin", "javac"))
	t.expose(filepath.Join(t.Home, "conf"), filepath.Join(t.Home, "release"))
	t.Watch = []string{filepath.Join(t.Home, "lib", "modules")}
	// Distributions move the JDK's settings to /etc, behind links.
	t.expose(filepath.Dir(realPath(filepath.Join(t.Home, "conf", "net.properties"))), realPath(filepath.Join(t.Home, "lib", "jvm.cfg")))
	return nil
}

func locateNode(ctx context.Context, t *Toolchain) error {
	lines, err := t.askLines(ctx, 2, nil, t.Path, "-p", `process.version + "\n" + process.execPath`)
	if err != nil {
		return err
	}
	t.Version = "Node.js " + strings.TrimPrefix(lines[0], "v")
	t.installedAt(realPath(lines[1]))
	if t.Home == "/usr" {
		t.expose("/usr/share/nodejs") // Debian keeps some built-in modules there
	}
	return nil
}

func locateRust(ctx context.Context, t *Toolchain) error {
	lines, err := t.askLines(ctx, 1, nil, t.Path, "--print", "sysroot")
	if err != nil {
		return err
	}
	t.installedAt(realPath(filepath.Join(lines[0], "bin", "rustc")))
	t.Version, _, err = t.ask(ctx, nil, t.Path, "--version")
	return err
}
