// csc, kept loaded. See resident.go.
using System.Buffers.Binary;
using System.Reflection;

Stream requests = Console.OpenStandardInput(), replies = Console.OpenStandardOutput();
MethodInfo csc = null;
for (var header = new byte[8]; ; )
{
    requests.ReadExactly(header, 0, 4);
    var request = new byte[BinaryPrimitives.ReadInt32BigEndian(header)];
    requests.ReadExactly(request);
    string[] command = Encoding.UTF8.GetString(request).Split('\0');
    csc ??= Assembly.LoadFrom(command[2]).EntryPoint;
    var said = new StringWriter();
    Console.SetOut(said);
    BinaryPrimitives.WriteInt32BigEndian(header, (int)csc.Invoke(null, [command[3..]]));
    byte[] text = Encoding.UTF8.GetBytes(said.ToString());
    BinaryPrimitives.WriteInt32BigEndian(header.AsSpan(4), text.Length);
    replies.Write([.. header, .. text]);
}
