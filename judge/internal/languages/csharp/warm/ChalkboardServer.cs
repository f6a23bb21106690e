// Runs a screened program once for each input. See server.go. One that has static
// state is loaded anew each time.
using System.Buffers.Binary;
using System.Diagnostics;
using System.Reflection;
using System.Runtime.Loader;

const int Passed = 0, Missed = 1;
const int Stack = 16 << 20; // far less than a cold run has
Stream requests = Console.OpenStandardInput(), replies = Console.OpenStandardOutput();

long[] settings = Array.ConvertAll(ReadFrame().Split(' '), long.Parse);
long budget = settings[0], maxOutput = settings[1], maxMemory = settings[2];
string folder = Path.GetDirectoryName(ReadFrame());
byte[] image = File.ReadAllBytes(Path.Join(folder, "program.dll"));
ReadFrame();
// The driver's runtime has no static state, so it is loaded once.
AssemblyLoadContext.Default.Resolving += (context, name) => context.LoadFromAssemblyPath(Path.Join(folder, name.Name + ".dll"));
Assembly program = Load();
// The compiler's own classes, whose names start so, only cache lambdas and constants.
bool stateful = program.GetTypes().Any(type => !type.FullName.Contains("+<>") && !type.FullName.StartsWith('<') && type.Name != "ChalkboardProvided" &&
    (type.TypeInitializer != null || type.GetFields(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic).Any(field => !field.IsLiteral)));
Reply(Passed, 0, []);
while (true)
{
    var output = new MemoryStream();
    Console.SetIn(new StringReader(ReadFrame()));
    Console.SetOut(new StreamWriter(output, new UTF8Encoding(false)) { AutoFlush = true });
    Console.SetError(TextWriter.Null);
    MethodInfo main = (stateful ? Load() : program).EntryPoint;
    bool clean = false;
    var thread = new Thread(() =>
    {
        try { clean = main.Invoke(null, main.GetParameters().Length == 0 ? null : [Array.Empty<string>()]) is null or 0; }
        catch (TargetInvocationException) { } // the cold run will show it
    }, Stack);
    long start = Stopwatch.GetTimestamp();
    thread.Start();
    thread.Join();
    long micros = (long)Stopwatch.GetElapsedTime(start).TotalMicroseconds;
    if (GC.GetGCMemoryInfo().TotalCommittedBytes > maxMemory / 2 || stateful && Environment.WorkingSet > maxMemory) return;
    byte[] bytes = output.ToArray();
    if (clean && micros <= budget && bytes.Length <= maxOutput) Reply(Passed, micros, bytes);
    else Reply(Missed, 0, []);
}

Assembly Load() => new AssemblyLoadContext(null).LoadFromStream(new MemoryStream(image));

string ReadFrame()
{
    var size = new byte[4];
    requests.ReadExactly(size);
    var data = new byte[BinaryPrimitives.ReadInt32BigEndian(size)];
    requests.ReadExactly(data);
    return Encoding.UTF8.GetString(data);
}

void Reply(int status, long micros, byte[] output)
{
    var header = new byte[16];
    int[] fields = [status, (int)micros, (int)micros, output.Length];
    for (int i = 0; i < fields.Length; i++) BinaryPrimitives.WriteInt32BigEndian(header.AsSpan(4 * i), fields[i]);
    replies.Write([.. header, .. output]);
}
