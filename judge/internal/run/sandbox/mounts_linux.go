package sandbox

import (
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"

	"chalkboard/judge/internal/run/sandbox/spawner"
)

// While the root is being built, the host's tree is at oldRoot and the cell's at newRoot.
const (
	oldRoot     = "/old"
	newRoot     = "/new"
	privateHome = "/sandbox"

	// A temporary folder is mounted anew when it was used. Host paths that lie
	// inside one are kept here, and bound into it each time.
	keptPaths = "/.kept"
)

func temporaryFolders() []string { return []string{privateHome, "/tmp", "/dev/shm"} }

func devices() []string {
	return []string{"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"}
}

func mount(p *spawner.Plan, source, target, fsType string, flags uintptr, options string) {
	p.Call("mount "+strings.TrimPrefix(target, newRoot), unix.SYS_MOUNT, p.Text(source), p.Text(target), p.Text(fsType), flags, p.Text(options))
}

func bind(p *spawner.Plan, source, target string) {
	mount(p, source, target, "", unix.MS_BIND|unix.MS_REC, "")
}

func setAttributes(p *spawner.Plan, path string, flags uintptr, attr unix.MountAttr) {
	p.Call("protect "+path, unix.SYS_MOUNT_SETATTR, 0, p.Text(path), flags, spawner.Put(p, attr), unix.MOUNT_ATTR_SIZE_VER0)
}

// create makes a link, or a place to mount on.
func create(p *spawner.Plan, path string, e entry) {
	switch {
	case e.kind == link:
		p.Try(unix.SYS_SYMLINKAT, p.Text(e.target), 0, p.Text(path))
	case e.dir:
		p.Try(unix.SYS_MKDIRAT, 0, p.Text(path), 0o755)
	default:
		p.Try(unix.SYS_MKNODAT, 0, p.Text(path), unix.S_IFREG|0o644)
	}
}

// prepareRoot builds the part of the root that is the same for every cell.
func prepareRoot(p *spawner.Plan) {
	const plain = unix.MS_NOSUID | unix.MS_NODEV
	folder := entry{dir: true}
	mount(p, "", "/", "", unix.MS_REC|unix.MS_PRIVATE, "")
	mount(p, "tmpfs", "/dev", "tmpfs", plain, "mode=755") // any folder would do: the pivot uncovers it
	create(p, "/dev"+oldRoot, folder)
	create(p, "/dev"+newRoot, folder)
	p.Call("change the root", unix.SYS_PIVOT_ROOT, p.Text("/dev"), p.Text("/dev"+oldRoot))
	mount(p, "tmpfs", newRoot, "tmpfs", plain, "mode=755")
	for _, path := range append([]string{"/proc", "/dev"}, temporaryFolders()...) {
		create(p, newRoot+path, folder)
	}
	mount(p, "proc", newRoot+"/proc", "proc", plain|unix.MS_NOEXEC, "hidepid=ptraceable")
	setAttributes(p, newRoot+"/proc", 0, unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY})
	for _, path := range devices() {
		create(p, newRoot+path, entry{})
		bind(p, oldRoot+path, newRoot+path)
	}
	for name, target := range map[string]string{"fd": "", "stdin": "/0", "stdout": "/1", "stderr": "/2"} {
		create(p, newRoot+"/dev/"+name, entry{kind: link, target: "/proc/self/fd" + target})
	}
}

// mountPoint says where a host path is mounted while the root is being built.
func mountPoint(path string) string {
	for _, folder := range temporaryFolders() {
		if inside(path, folder) {
			return newRoot + keptPaths + path
		}
	}
	return newRoot + path
}

// buildRoot adds the cell's view to the root, and lets go of the host's tree.
func buildRoot(p *spawner.Plan, v view) {
	made := map[string]bool{newRoot: true}
	var makeFolder func(string)
	makeFolder = func(path string) {
		if !made[path] {
			made[path] = true
			makeFolder(filepath.Dir(path))
			create(p, path, entry{dir: true})
		}
	}
	for _, e := range v {
		at := mountPoint(e.path)
		if above := v.above(e.path); above == outside || above == hidden {
			makeFolder(filepath.Dir(at))
			create(p, at, e)
		}
		switch {
		case e.kind == hidden && e.dir:
			mount(p, "tmpfs", at, "tmpfs", 0, "mode=755")
		case e.kind == hidden:
			bind(p, oldRoot+"/dev/null", at)
		case e.kind != link:
			bind(p, oldRoot+e.path, at)
		}
		if e.kind != link {
			setAttributes(p, at, unix.AT_RECURSIVE, unix.MountAttr{Attr_set: unix.MOUNT_ATTR_NODEV})
		}
	}
	setAttributes(p, newRoot, unix.AT_RECURSIVE, unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID})
	for _, e := range v {
		if e.kind == writable {
			setAttributes(p, mountPoint(e.path), 0, unix.MountAttr{Attr_clr: unix.MOUNT_ATTR_RDONLY})
		}
	}
	here := p.Text(".")
	p.Call("enter the root", unix.SYS_CHDIR, p.Text(newRoot))
	p.Call("change the root", unix.SYS_PIVOT_ROOT, here, here)
	p.Call("let go of the host", unix.SYS_UMOUNT2, here, unix.MNT_DETACH)
}

// planTemporary says how each temporary folder is made. A new file system keeps
// nothing of the old one: no file, mode or attribute.
func planTemporary(p *spawner.Plan, v view, user identity, disk Bytes) {
	for _, folder := range temporaryFolders() {
		size := disk
		if folder != privateHome {
			size /= 4
		}
		p.OnChange(folder, func() {
			p.Try(unix.SYS_UMOUNT2, p.Text(folder), unix.MNT_DETACH)
			mount(p, "tmpfs", folder, "tmpfs", unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOATIME,
				fmt.Sprintf("mode=700,size=%d,nr_inodes=16384,uid=%d,gid=%d", size, user.uid, user.gid))
			bound := map[string]bool{}
			for _, e := range v {
				if !inside(e.path, folder) {
					continue
				}
				name, _, deeper := strings.Cut(e.path[len(folder)+1:], "/")
				top := folder + "/" + name
				if deeper {
					e = entry{dir: true}
				}
				if !bound[top] {
					bound[top] = true
					if create(p, top, e); e.kind != link {
						bind(p, keptPaths+top, top)
					}
				}
			}
		})
	}
}
