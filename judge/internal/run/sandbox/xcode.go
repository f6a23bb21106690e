package sandbox

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// developerTools is Xcode, or Apple's Command Line Tools.
//
// /usr/bin/cc, git and their kin only look up the real tool, through a cache in
// DARWIN_USER_TEMP_DIR. A program that could write that cache could choose what
// the user's next `git` runs. So the sandbox shows neither that folder nor
// DARWIN_USER_CACHE_DIR, and starts the real tool, which honours TMPDIR.
type developerTools struct {
	bins []string // best first
	sdk  string
	read []string
}

// findDeveloperTools takes the folder that `xcode-select -p` prints, or "".
func findDeveloperTools(folder string) (t developerTools) {
	if !filepath.IsAbs(folder) {
		return t
	}
	present := func(names ...string) (paths []string) {
		for _, name := range names {
			if _, err := os.Stat(filepath.Join(folder, name)); err == nil {
				paths = append(paths, filepath.Join(folder, name))
			}
		}
		return paths
	}
	t.bins = present("Toolchains/XcodeDefault.xctoolchain/usr/bin", "usr/bin")
	t.sdk = cmp.Or(present("Platforms/MacOSX.platform/Developer/SDKs/MacOSX.sdk", "SDKs/MacOSX.sdk")...)
	t.read = []string{strings.TrimSuffix(folder, "/Contents/Developer")} // Xcode's tools load frameworks from all over the app
	return t
}

// direct makes a command, and whatever it finds on its PATH, use the real tools.
func (t developerTools) direct(cmd Command) Command {
	if name, system := strings.CutPrefix(cmd.Argv[0], "/usr/bin/"); system {
		name = cmp.Or(map[string]string{"gcc": "clang", "g++": "clang++"}[name], name) // Apple's gcc is one more look-up
		for _, bin := range t.bins {
			if _, err := os.Stat(filepath.Join(bin, name)); err == nil {
				cmd.Argv = append([]string{filepath.Join(bin, name)}, cmd.Argv[1:]...)
				break
			}
		}
	}
	cmd.Env = slices.Clone(cmd.Env)
	for i, entry := range cmd.Env {
		path, isPath := strings.CutPrefix(entry, "PATH=")
		folders := filepath.SplitList(path)
		if at := slices.Index(folders, "/usr/bin"); isPath && at >= 0 {
			cmd.Env[i] = "PATH=" + strings.Join(slices.Insert(folders, at, t.bins...), ":")
		}
	}
	if t.sdk != "" && !slices.ContainsFunc(cmd.Env, func(entry string) bool { return strings.HasPrefix(entry, "SDKROOT=") }) {
		cmd.Env = append(cmd.Env, "SDKROOT="+t.sdk)
	}
	return cmd
}
