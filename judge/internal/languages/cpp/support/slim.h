// Leaves out the headers that cost every build a third of its time, by defining
// their guards. It serves only programs that name nothing in them: see cpp.go.
#define _GLIBCXX_BARRIER 1
#define _GLIBCXX_BITS_SPECFUN_H 1
#define _GLIBCXX_CONDITION_VARIABLE 1
#define _GLIBCXX_FILESYSTEM 1
#define _GLIBCXX_FUTURE 1
#define _GLIBCXX_LATCH 1
#define _GLIBCXX_MEMORY_RESOURCE 1
#define _GLIBCXX_MUTEX 1
#define _GLIBCXX_REGEX 1
#define _GLIBCXX_SEMAPHORE 1
#define _GLIBCXX_SHARED_MUTEX 1
#define _GLIBCXX_STOP_TOKEN 1
#define _GLIBCXX_SYNCSTREAM 1
#define _GLIBCXX_THREAD 1
