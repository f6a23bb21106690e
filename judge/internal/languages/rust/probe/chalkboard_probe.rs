//! Counts the basic blocks of a Rust solution, which LLVM's sancov pass reports,
//! and weighs its heap. probe/report.go describes the report.

use std::alloc::{GlobalAlloc, Layout, System};

static mut STEPS: i64 = 0;
static mut LIMIT: i64 = i64::MAX;
static mut STARTED: i64 = 0;
static mut HEAP: i64 = 0;
static mut HEAP_PEAK: i64 = 0;
static mut STACK_TOP: usize = 0;
static mut STACK_LOW: usize = 0;

extern "C" {
    fn clock_gettime(clock: i32, time: *mut [i64; 2]) -> i32;
    fn atexit(function: extern "C" fn()) -> i32;
    fn _exit(code: i32) -> !;
}

fn cpu_time() -> i64 {
    const THREAD_CLOCK: i32 = if cfg!(target_os = "macos") { 16 } else { 3 };
    let mut now = [0; 2];
    unsafe { clock_gettime(THREAD_CLOCK, &mut now) };
    now[0] * 1_000_000_000 + now[1]
}

struct Weighed;

#[global_allocator]
static ALLOCATOR: Weighed = Weighed;

unsafe impl GlobalAlloc for Weighed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP += layout.size() as i64;
        if HEAP > HEAP_PEAK {
            HEAP_PEAK = HEAP;
        }
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HEAP -= layout.size() as i64;
        System.dealloc(block, layout)
    }
}

/// The pass leaves this function alone, by its name. Any that it calls is counted.
#[no_mangle]
unsafe extern "C" fn __sanitizer_cov_trace_pc() {
    let here = 0u8;
    let here = &here as *const u8 as usize;
    if here < STACK_LOW {
        STACK_LOW = here;
    }
    STEPS += 1;
    if STEPS > LIMIT {
        LIMIT = i64::MAX;
        eprintln!("\nchalkboard-probe over");
        _exit(0);
    }
}

/// For a verdict. Blocks are numbered in their order, so a round of a loop, or a
/// call with its return, goes back once, however many branches it has.
#[no_mangle]
unsafe extern "C" fn __sanitizer_cov_trace_pc_guard(block: usize) {
    static mut BEFORE: usize = 0;
    STEPS += (block <= BEFORE) as i64;
    BEFORE = block;
    if STEPS > LIMIT {
        __sanitizer_cov_trace_pc();
    }
}

#[no_mangle]
extern "C" fn __sanitizer_cov_trace_pc_guard_init(_first: usize, _last: usize) {}

// The optimiser runs before the pass, and so must not learn that nothing counts between these two.
#[inline(never)]
pub extern "C" fn begin() {
    let limit = std::env::var("CHALKBOARD_STEPS").map_or(0, |text| text.parse().unwrap_or(0));
    unsafe {
        STACK_TOP = &limit as *const i64 as usize;
        (STEPS, HEAP, HEAP_PEAK, STACK_LOW) = (0, 0, 0, STACK_TOP);
        LIMIT = if limit > 0 { limit } else { i64::MAX };
        STARTED = cpu_time();
    }
}

#[inline(never)]
pub extern "C" fn end() {
    let (steps, spent, heap, stack) = unsafe {
        LIMIT = i64::MAX;
        (STEPS, cpu_time() - STARTED, HEAP_PEAK, (STACK_TOP - STACK_LOW) as i64)
    };
    // Another thread's stack lies far away, and says nothing of depth.
    let bytes = if stack < 1 << 30 { heap + stack } else { -1 };
    eprintln!("\nchalkboard-probe {} 0 {} {}", steps, spent, bytes);
}

#[cfg(chalkboard_whole)]
#[used]
#[cfg_attr(target_os = "macos", link_section = "__DATA,__mod_init_func")]
#[cfg_attr(not(target_os = "macos"), link_section = ".init_array")]
static BEGIN_WITH_MAIN: extern "C" fn() = {
    extern "C" fn start() {
        unsafe { atexit(end) };
        begin();
    }
    start
};
