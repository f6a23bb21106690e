// Counts the steps of a C# solution. probe.go describes the report.
static class ChalkboardProbe
{
    static readonly long Limit = long.Parse(Environment.GetEnvironmentVariable("CHALKBOARD_STEPS"));
    static readonly bool Whole = Environment.GetEnvironmentVariable("CHALKBOARD_AS") == "program";
    static readonly int ThreadClock = OperatingSystem.IsMacOS() ? 16 : 3; // CLOCK_THREAD_CPUTIME_ID
    static long steps, started;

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

    public static void Begin() => (steps, started) = (0, CpuTime());

    public static void End()
    {
        long spent = Whole ? -1 : CpuTime() - started;
        Console.Error.WriteLine($"\nchalkboard-probe {steps} 0 {spent} -1");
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
}
