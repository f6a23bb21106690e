
/** Counts the steps of a Kotlin solution, to whose file this is appended. probe/report.go describes the report. */
object ChalkboardProbe {
    private val limit = System.getenv("CHALKBOARD_STEPS").toLong()
    private val whole = System.getenv("CHALKBOARD_AS") == "program"
    private var steps = 0L
    private var charged = 0L
    private var moved = 0L
    private var started = 0L

    init {
        if (whole) Runtime.getRuntime().addShutdownHook(Thread { end() })
    }

    /** The clock is slow to load, and is that of one thread. */
    private fun cpuTime() = if (limit > 0 || whole) 0 else java.lang.management.ManagementFactory.getThreadMXBean().currentThreadCpuTime

    fun begin() {
        steps = 0
        charged = 0
        moved = 0
        started = cpuTime()
    }

    fun end() {
        val spent = if (whole) -1 else cpuTime() - started
        System.err.println("\nchalkboard-probe $steps $charged $spent -1 $moved")
    }

    fun tick(): Boolean {
        if (++steps > limit && limit > 0) {
            System.err.println("\nchalkboard-probe over")
            Runtime.getRuntime().halt(0)
        }
        return false
    }

    private fun size(x: Any?) =
        when {
            limit == 0L || x == null -> 0
            x is Collection<*> -> x.size
            x is Map<*, *> -> x.size
            x is CharSequence -> x.length
            else -> if (x.javaClass.isArray) java.lang.reflect.Array.getLength(x) else 0
        }

    fun move(x: Any?) {
        moved += size(x)
    }

    fun charge(x: Any?, sorts: Boolean) {
        charged += size(x).toLong() * (if (sorts) 32 - Integer.numberOfLeadingZeros(size(x)) else 1)
    }
}

fun <T> T.cb_walks(): T = also { ChalkboardProbe.move(it) }

fun <T> T.cb_reads(): T = also { ChalkboardProbe.charge(it, false) }

fun <T> T.cb_sorts(): T = also { ChalkboardProbe.charge(it, true) }

/** A set or a map finds an item without a walk. */
fun <T> T.cb_searches(): T = if (this is Set<*> || this is Map<*, *>) this else if (this is CharSequence) cb_walks() else cb_reads()

/** Charges for taking or adding a first item, which moves all of an ArrayList. */
fun <T> T.cb_shifts(): T = if (this is java.util.ArrayList<*>) cb_walks() else this

/** Charges for the copy that x += y makes. */
fun Any?.cb_joins(): Nothing? = null.also { if (this is String || this?.javaClass?.isArray == true) cb_walks() }
