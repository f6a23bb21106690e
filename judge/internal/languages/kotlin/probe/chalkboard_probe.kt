
/** Counts the steps of a Kotlin solution, to whose file this is appended. probe.go describes the report. */
object ChalkboardProbe {
    private val limit = System.getenv("CHALKBOARD_STEPS").toLong()
    private val whole = System.getenv("CHALKBOARD_AS") == "program"
    private var steps = 0L
    private var started = 0L

    init {
        if (whole) Runtime.getRuntime().addShutdownHook(Thread { end() })
    }

    /** The clock is slow to load, and is that of one thread. */
    private fun cpuTime() = if (limit > 0 || whole) 0 else java.lang.management.ManagementFactory.getThreadMXBean().currentThreadCpuTime

    fun begin() {
        steps = 0
        started = cpuTime()
    }

    fun end() {
        val spent = if (whole) -1 else cpuTime() - started
        System.err.println("\nchalkboard-probe $steps 0 $spent -1")
    }

    fun tick(): Boolean {
        if (++steps > limit && limit > 0) {
            System.err.println("\nchalkboard-probe over")
            Runtime.getRuntime().halt(0)
        }
        return false
    }
}
