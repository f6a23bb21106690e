package sandbox

import (
	"os"
	"strconv"
)

const maxrssUnit = 1024

func backends() []backend {
	native := func(level Level) func() (*worker, error) {
		return func() (*worker, error) { return startSpawner(level, landlockVersion()) }
	}
	return []backend{
		{"full", Full, "it needs Linux 5.12 and user namespaces: on Ubuntu 24.04, run " +
			"`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`; in Docker, add " +
			"`--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`", native(Full)},
		{"landlock", Landlock, "it needs Linux 5.13, with landlock in the kernel's lsm= list", native(Landlock)},
		{"limits", LimitsOnly, portableAdvice, native(LimitsOnly)},
		{portableName, LimitsOnly, portableAdvice, startPortable},
	}
}

func readEnvironment(pid int) error {
	_, err := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/environ")
	return err
}

// userTasks gives the portable worker no count: here RLIMIT_NPROC counts threads,
// and the Go runtime dies if it cannot start one.
func userTasks() (uint64, bool) { return 0, false }
