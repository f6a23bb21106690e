
/** Counts the steps of a Java solution, to whose file this is appended. probe/report.go describes the report. */
final class ChalkboardProbe {
    private static final long LIMIT = Long.parseLong(System.getenv("CHALKBOARD_STEPS"));
    private static final boolean WHOLE = "program".equals(System.getenv("CHALKBOARD_AS"));
    private static long steps;
    private static long charged;
    private static long moved;
    private static long started;

    static {
        if (WHOLE) {
            Runtime.getRuntime().addShutdownHook(new Thread() {
                @Override
                public void run() {
                    end();
                }
            });
        }
    }

    /** The clock is slow to load, and is that of one thread. */
    private static long cpuTime() {
        return LIMIT > 0 || WHOLE ? 0 : java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    static void begin() {
        steps = charged = moved = 0;
        started = cpuTime();
    }

    static void end() {
        long spent = WHOLE ? -1 : cpuTime() - started;
        System.err.println("\nchalkboard-probe " + steps + " " + charged + " " + spent + " -1 " + moved);
    }

    static boolean tick() {
        if (++steps > LIMIT && LIMIT > 0) {
            System.err.println("\nchalkboard-probe over");
            Runtime.getRuntime().halt(0);
        }
        return false;
    }

    private static long size(Object x) {
        if (x instanceof java.util.Collection) return ((java.util.Collection<?>) x).size();
        if (x instanceof java.util.Map) return ((java.util.Map<?, ?>) x).size();
        if (x instanceof CharSequence) return ((CharSequence) x).length();
        return x != null && x.getClass().isArray() ? java.lang.reflect.Array.getLength(x) : 0;
    }

    private static long log(Object x) {
        return 64 - Long.numberOfLeadingZeros(size(x));
    }

    static <T> T walks(T x) {
        moved += size(x);
        return x;
    }

    static <T> T reads(T x) {
        charged += size(x);
        return x;
    }

    /** Charges for the copy that x += y makes, and adds nothing to it. */
    static String joins(String x) {
        walks(x);
        return "";
    }

    static <T> T halves(T x) {
        charged += log(x);
        return x;
    }

    static <T> T sorts(T x) {
        charged += size(x) * log(x);
        return x;
    }

    /** Charges for reaching one element, which in a heap or a tree takes a descent. */
    static <T> T reaches(T x) {
        boolean deep = x instanceof java.util.PriorityQueue || x instanceof java.util.SortedMap || x instanceof java.util.SortedSet;
        return deep ? halves(x) : x;
    }

    static <T> T searches(T x) {
        if (x instanceof CharSequence) return walks(x);
        return x instanceof java.util.List || x instanceof java.util.Queue ? reads(x) : reaches(x);
    }

    /** Charges for remove(0) or add(0, x), which move all of an ArrayList. */
    static <T> T shifts(T x) {
        return x instanceof java.util.ArrayList ? walks(x) : reaches(x);
    }
}
