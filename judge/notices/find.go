package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|patents|third.party.licen[cs]es)`)

// textsIn reads the notices in one folder, and in a folder of them that it may hold.
func textsIn(files fs.FS, folder string) (texts []string, _ error) {
	entries, err := fs.ReadDir(files, folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		// A logo is not linked, and a Go file of such a name is code.
		if name := entry.Name(); !noticeName.MatchString(name) || strings.HasSuffix(name, "-LOGO") || path.Ext(name) == ".go" {
			continue
		}
		err := fs.WalkDir(files, path.Join(folder, entry.Name()), func(name string, d fs.DirEntry, err error) error {
			if err != nil || d.IsDir() {
				return err
			}
			data, err := fs.ReadFile(files, name)
			texts = append(texts, string(data))
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return texts, nil
}

func output(command *exec.Cmd) ([]byte, error) {
	command.Stderr = os.Stderr
	data, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", command, err)
	}
	return data, nil
}

// goModules lists what is linked on any platform of `make dist`.
func goModules() (found []component, _ error) {
	seen := map[string]bool{}
	for _, platform := range []string{"linux amd64", "linux arm64", "darwin amd64", "darwin arm64"} {
		system, machine, _ := strings.Cut(platform, " ")
		list := exec.Command("go", "list", "-deps", "-json=Dir,Module", "./judge")
		list.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+machine)
		listing, err := output(list)
		if err != nil {
			return nil, err
		}
		for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
			var p linkedPackage
			if err := decoder.Decode(&p); err != nil {
				return nil, err
			}
			if p.Module == nil || p.Module.Main || seen[p.Dir] {
				continue
			}
			seen[p.Dir] = true
			texts, err := p.texts()
			if err != nil {
				return nil, err
			}
			found = append(found, component{p.Module.Path + " " + p.Module.Version, texts})
			// Go has the same terms as this module, and some installations of it leave their file out.
			if p.Module.Path == "golang.org/x/sys" {
				found = append(found, component{"The Go runtime and standard library", texts})
			}
		}
	}
	return found, nil
}

type linkedPackage struct {
	Dir    string
	Module *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// texts looks from the package's folder up to its module's, since a package may have terms of its own.
func (p linkedPackage) texts() (all []string, _ error) {
	for dir := p.Dir; strings.HasPrefix(dir, p.Module.Dir); dir = filepath.Dir(dir) {
		texts, err := textsIn(os.DirFS(dir), ".")
		if err != nil {
			return nil, err
		}
		all = append(all, texts...)
	}
	return all, nil
}

// npmPackages asks each bundle's build which packages end up in it.
func npmPackages() (found []component, _ error) {
	for _, project := range []string{"judge/internal/face/web/page", "judge/internal/languages/javascript/packages"} {
		build := exec.Command("node", "build.js", "--packages")
		build.Dir = project
		folders, err := output(build)
		if err != nil {
			return nil, err
		} else if len(folders) == 0 {
			return nil, fmt.Errorf("%s/build.js lists no package", project)
		}
		for folder := range strings.FieldsSeq(string(folders)) {
			files := os.DirFS(filepath.Join(project, folder))
			var about struct{ Name, Version string }
			manifest, missing := fs.ReadFile(files, "package.json")
			texts, unreadable := textsIn(files, ".")
			if err := errors.Join(missing, unreadable, json.Unmarshal(manifest, &about)); err != nil {
				return nil, fmt.Errorf("%s: %w", folder, err)
			}
			found = append(found, component{about.Name + " " + about.Version + " (npm)", texts})
		}
	}
	return found, nil
}

// gods is embedded as source, for solutions in Go.
func gods() ([]component, error) {
	archive, err := zip.OpenReader("judge/internal/languages/go/support/gods.zip")
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	first, noFirst := textsIn(archive, ".")
	second, noSecond := textsIn(archive, "v2")
	const name = "github.com/emirpasic/gods"
	return []component{{name + " (as source)", first}, {name + "/v2 (as source)", second}}, errors.Join(noFirst, noSecond)
}
