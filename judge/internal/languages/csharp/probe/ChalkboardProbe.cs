// Counts the steps of a C# solution. probe/report.go describes the report.
static class ChalkboardProbe
{
    static readonly long Limit = long.Parse(Environment.GetEnvironmentVariable("CHALKBOARD_STEPS"));
    static readonly bool Whole = Environment.GetEnvironmentVariable("CHALKBOARD_AS") == "program";
    static readonly int ThreadClock = OperatingSystem.IsMacOS() ? 16 : 3; // CLOCK_THREAD_CPUTIME_ID
    static long steps, charged, moved, started;

    [System.Runtime.InteropServices.DllImport("libc")]
    static extern unsafe int clock_gettime(int clock, long* time);

    static unsafe long CpuTime()
    {
        long* time = stackalloc long[2];
        clock_gettime(ThreadClock, time);
        return time[0] * 1_000_000_000 + time[1];
    }

    [System.Runtime.CompilerServices.ModuleInitializer]
    internal static void Load()
    {
        if (Whole) AppDomain.CurrentDomain.ProcessExit += (_, _) => End();
    }

    public static void Begin() => (steps, charged, moved, started) = (0, 0, 0, CpuTime());

    public static void End()
    {
        long spent = Whole ? -1 : CpuTime() - started;
        Console.Error.WriteLine($"\nchalkboard-probe {steps} {charged} {spent} -1 {moved}");
    }

    public static bool Tick()
    {
        if (++steps > Limit && Limit > 0)
        {
            Console.Error.WriteLine("\nchalkboard-probe over");
            Environment.Exit(0);
        }
        return false;
    }

    static long Size(object x) => x switch
    {
        string text => text.Length,
        ICollection items => items.Count,
        _ => x?.GetType().GetProperty("Count")?.GetValue(x) as int? ?? 0,
    };

    public static T cb_walks<T>(this T x)
    {
        if (Limit > 0) moved += Size(x);
        return x;
    }

    public static T cb_reads<T>(this T x)
    {
        if (Limit > 0) charged += Size(x);
        return x;
    }

    public static T cb_sorts<T>(this T x)
    {
        if (Limit > 0) charged += Size(x) * BitOperations.Log2((ulong)Size(x));
        return x;
    }

    // A set or a dictionary finds an item without a walk.
    public static T cb_searches<T>(this T x) =>
        x is string ? x.cb_walks() : Limit > 0 && x is ICollection and not IDictionary && !x.GetType().Name.Contains("Set") ? x.cb_reads() : x;

    // Charges for taking or adding an item, which moves the rest of a List.
    public static T cb_shifts<T>(this T x) => x is IList ? x.cb_walks() : x;

    // Charges for the copy that x += y makes.
    public static bool cb_joins<T>(this T x)
    {
        if (x is string) x.cb_walks();
        return false;
    }
}
