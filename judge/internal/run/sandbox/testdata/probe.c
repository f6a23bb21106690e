// Small, bounded programs for the sandbox's tests: probe MODE [ARGUMENT].
// A mode prints "done" if it managed what it tried.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sched.h>
#include <sys/ptrace.h>
#include <sys/shm.h>
#include <sys/syscall.h>
#include <sys/xattr.h>
#endif

#define MODE(name) if (strcmp(mode, name) == 0)
enum { MIB = 1 << 20 };
static char block[1 << 16];

static void nap(long ms) { nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000}, NULL); }

static void *spin(void *ms) {
  struct timespec used;
  do {
    for (volatile int i = 0; i < 20000; i++) {}
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  } while (used.tv_sec * 1000 + used.tv_nsec / 1000000 < (long)ms);
  return NULL;
}

static bool touch(long mib) {
  volatile char *p = malloc(mib * MIB + 1);
  for (long i = 0; p && i < mib * MIB; i += 4096) p[i] = 1;
  return p;
}

static void *hold(void *mib) {
  touch((long)mib);
  nap(20000);
  return NULL;
}

static int descend(long kib) {
  volatile char frame[1024];
  frame[0] = frame[1023] = 1;
  return kib ? descend(kib - 1) + frame[0] : 0;
}

static bool fill(int fd, long mib) {
  for (long i = 0; i < mib * 16; i++)
    if (write(fd, block, sizeof block) != sizeof block) return false;
  return true;
}

static bool create(const char *path) { return open(path, O_WRONLY | O_CREAT | O_EXCL, 0600) >= 0; }

static bool mentions(const char *path, const char *text) {
  ssize_t n = read(open(path, O_RDONLY), block, sizeof block);
  return n > 0 && memmem(block, n, text, strlen(text));
}

static const char *proc(long pid, const char *file) {
  static char path[64];
  snprintf(path, sizeof path, "/proc/%ld/%s", pid, file);
  return path;
}

static bool limits(const char *mode, long n) {
  pthread_t thread;
  MODE("exit") exit(n);
  MODE("crash") abort();
  MODE("sleep") return nap(n), true;
  MODE("spin") return spin((void *)n), true;
  MODE("spin-threads") {
    pthread_create(&thread, NULL, spin, (void *)n);
    return spin((void *)n), pthread_join(thread, NULL) == 0;
  }
  MODE("spin-orphan") { // the pipe closes when the grandchild ends
    int ends[2];
    if (pipe(ends)) return false;
    if (!fork()) {
      if (!fork()) spin((void *)n);
      _exit(0);
    }
    close(ends[1]);
    return read(ends[0], block, 1) == 0;
  }
  MODE("spin-unwaited") {
    signal(SIGCHLD, SIG_IGN);
    for (int i = 0; i < n; i++, wait(NULL))
      if (!fork()) spin((void *)100), _exit(0);
    return true;
  }
  MODE("touch") return touch(n);
  MODE("reserve") return mmap(NULL, n * MIB, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0) != MAP_FAILED;
  MODE("hold") return hold((void *)n), true;
  MODE("hold-children") {
    for (int i = 0; i < 4; i++)
      if (!fork()) hold((void *)n), _exit(0);
    return wait(NULL) > 0;
  }
  MODE("hold-after-main") pthread_create(&thread, NULL, hold, (void *)n), pthread_exit(NULL);
  MODE("share") {
    touch(n);
    for (int i = 0; i < 4; i++)
      if (!fork()) nap(100), _exit(0);
    return wait(NULL) > 0;
  }
  MODE("recurse") return descend(n * 1024) > 0;
  MODE("flood") return fill(1, n);
  MODE("flood-stderr") return fill(2, n);
  MODE("flood-then-read") {
    if (!fill(1, n)) return false;
    while (read(0, block, sizeof block) > 0) {}
    return true;
  }
  MODE("echo") {
    for (ssize_t got; (got = read(0, block, sizeof block)) > 0;)
      if (write(1, block, got) != got) exit(1);
    exit(0);
  }
  MODE("forks") {
    int ends[2]; // the children last as long as their parent
    if (pipe(ends)) return false;
    for (pid_t child; n--;)
      if ((child = fork()) <= 0) {
        if (child) return false;
        close(ends[1]), _exit(read(ends[0], block, 1));
      }
    return true;
  }
  MODE("descriptors") {
    struct rlimit most;
    getrlimit(RLIMIT_NOFILE, &most);
    most.rlim_cur = most.rlim_max;
    setrlimit(RLIMIT_NOFILE, &most);
    return dup2(1, n) == n;
  }
  MODE("big-file") return pwrite(open("big", O_WRONLY | O_CREAT, 0600), "x", 1, n * MIB) == 1;
  MODE("many-files") return fill(open("a", O_WRONLY | O_CREAT, 0600), n) && fill(open("b", O_WRONLY | O_CREAT, 0600), n);
  MODE("leave-child") {
    if (!fork()) nap(20000), _exit(0);
    return true;
  }
  MODE("leave-daemon") { // then stays for n ms itself
    if (!fork()) {
      setsid();
      if (!fork() && write(1, "up\n", 3) == 3) nap(20000);
      _exit(0);
    }
    return wait(NULL), nap(n), true;
  }
  return false;
}

static bool files(const char *mode, const char *path) {
  struct stat info;
  MODE("read") return mentions(path, "secret");
  MODE("read-by-link") return !symlink(path, "link") && mentions("link", "secret");
  MODE("hard-link") return !link(path, "link");
  MODE("list") return opendir(path);
  MODE("stat") return !stat(path, &info);
  MODE("create") return create(path);
  MODE("append") return write(open(path, O_WRONLY | O_APPEND), "x", 1) == 1;
  MODE("truncate") return !truncate(path, 0) || open(path, O_RDONLY | O_TRUNC) >= 0;
  MODE("remove") return !unlink(path);
  MODE("chmod") return !chmod(path, 0666) || !fchmod(open(path, O_RDONLY), 0666);
  MODE("utimes") return !utimes(path, NULL);
  MODE("rewrite-stdin") return write(open("/dev/stdin", O_WRONLY), "x", 1) == 1;
  MODE("devices") {
    return mentions("/dev/stdin", "secret") && read(open("/dev/urandom", O_RDONLY), block, 8) == 8 &&
           write(open("/dev/null", O_WRONLY | O_TRUNC), "x", 1) == 1 && write(open("/dev/stderr", O_WRONLY), "x", 1) == 1 &&
           open("/dev/stdout", O_WRONLY | O_TRUNC) >= 0;
  }
  MODE("litter") {
    bool made = !mkdir("locked", 0700) && create("locked/file") && create("file");
    return chmod("locked", 0), chmod(".", 0500), made;
  }
  MODE("tidy") {
    int entries = 0;
    for (DIR *dir = opendir("."); readdir(dir);) entries++;
    return entries == 2 && !stat(getenv("HOME"), &info) && (info.st_mode & 0777) == 0700;
  }
  MODE("inherited") {
    for (int fd = 3; fd < 64; fd++)
      if (!fstat(fd, &info)) return true;
  }
  MODE("environment") return getenv(path);
  return false;
}

static bool network(const char *mode, const char *arg) {
  struct sockaddr_in in = {.sin_family = AF_INET, .sin_port = htons(atoi(arg)), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  struct sockaddr_un un = {.sun_family = AF_UNIX};
  strncpy(un.sun_path, arg, sizeof un.sun_path - 1);
  int pair[2];
  MODE("tcp") return !connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&in, sizeof in);
  MODE("udp") return sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (void *)&in, sizeof in) == 1;
  MODE("listen") return !bind(socket(AF_INET, SOCK_STREAM, 0), (void *)&in, sizeof in);
  MODE("unix") {
    if (*arg == '@') un.sun_path[0] = 0;
    return !connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&un, sizeof un.sun_family + strlen(arg));
  }
  MODE("unix-from-pair") return !socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) && sendto(pair[0], "x", 1, 0, (void *)&un, sizeof un) == 1;
  return false;
}

#ifdef __linux__
// With no argument these aim at the parent: the worker, or "probe under".
static bool processes(const char *mode, const char *arg) {
  pid_t pid = *arg ? atoi(arg) : getppid();
  cpu_set_t cpus;
  MODE("signal") return !kill(pid, SIGCONT);
  MODE("signal-by-io") return !fcntl(0, F_SETOWN, pid);
  MODE("kill") return kill(pid, SIGKILL), nap(150), getppid() != pid;
  MODE("stop") {
    kill(pid, SIGSTOP), nap(150);
    return mentions(proc(pid, "stat"), ") T") && !kill(pid, SIGCONT);
  }
  MODE("trace") {
    pid_t child = fork(); // even Yama lets a parent trace its child
    if (!child) nap(100), _exit(0);
    return !ptrace(PTRACE_SEIZE, child, 0, 0);
  }
  MODE("peek-environment") return mentions(proc(pid, "environ"), "secret");
  MODE("peek-maps") return mentions(proc(pid, "maps"), "stack");
  MODE("see") return mentions(proc(pid, "cmdline"), "sleep");
  MODE("self") return mentions("/proc/self/status", "VmRSS");
  MODE("prlimit") return !prlimit(pid, RLIMIT_NOFILE, &(struct rlimit){8, 8}, NULL);
  MODE("renice") return !setpriority(PRIO_PROCESS, pid, 19);
  MODE("pin") return !sched_getaffinity(0, sizeof cpus, &cpus) && !sched_setaffinity(pid, sizeof cpus, &cpus);
  MODE("xattr") return !setxattr(arg, "user.probe", "x", 1, 0);
  MODE("memfd") return memfd_create("probe", 0) >= 0;
  MODE("sysv") {
    int id = shmget(IPC_PRIVATE, 4096, 0600);
    return id >= 0 && !shmctl(id, IPC_RMID, NULL);
  }
  MODE("keyring") return syscall(SYS_add_key, "user", "probe", "x", 1, -2) >= 0; // its own process's keyring
  MODE("namespace") return !unshare(CLONE_NEWUSER);
  MODE("crowded") { // runs beside nine busy children on one core
    CPU_ZERO(&cpus);
    CPU_SET(sched_getcpu(), &cpus);
    sched_setaffinity(0, sizeof cpus, &cpus);
    for (int i = 0; i < 9; i++)
      if (!fork()) spin((void *)1000), _exit(0);
    return spin((void *)atol(arg)), true;
  }
  return false;
}
#else
#define processes(mode, arg) false
#endif

int main(int argc, char **argv) {
  const char *mode = argv[1], *arg = argc > 2 ? argv[2] : "";
  MODE("under") return fork() ? wait(NULL) < 0 : main(argc - 1, argv + 1);
  if (!limits(mode, atol(arg)) && !files(mode, arg) && !network(mode, arg) && !processes(mode, arg)) return 1;
  return puts("done") < 0;
}
