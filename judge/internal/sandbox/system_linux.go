package sandbox

import "errors"

const maxrssUnit = 1024

func backends() []backend {
	absent := func() (*worker, error) { return nil, errors.New("this build lacks it") }
	return []backend{
		{"full", Full, "update the judge", absent},
		{"landlock", Landlock, "update the judge", absent},
		{"limits", LimitsOnly, portableAdvice, startPortable},
		{portableName, LimitsOnly, portableAdvice, startPortable},
	}
}

// userTasks gives the portable worker no count: here RLIMIT_NPROC counts threads,
// and the Go runtime dies if it cannot start one.
func userTasks() (uint64, bool) { return 0, false }
