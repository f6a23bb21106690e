name: "C#"
aliases: [cs, "c#", dotnet]
extensions: [.cs]
kin: java
time_factor: 2
install: install the .NET SDK, 8 or later (apt install dotnet-sdk-8.0, or brew install dotnet)
# conda and Microsoft's install script leave it off PATH.
tools: [dotnet, ../lib/dotnet/dotnet, ~/.dotnet/dotnet]
locate:
  ask:
    - run: "{tool} --list-sdks"
      answer: '(?s)^(?:.*\n)?(?P<version>(?:[89]|\d\d)\.\S+) \[(?P<sdks>[^\n]+)\]'
    - run: "{tool} --list-runtimes"
      answer: '(?s)^.*Microsoft\.NETCore\.App (?P<runtime>\S+) \[(?P<root>[^\n]+)/shared/Microsoft\.NETCore\.App\]'
  otherwise: has no SDK of version 8 or later
  version: .NET {version}
  path: "{root}/dotnet"
  read: ["{root}/host", "{root}/shared", "{sdks}/{version}/Roslyn"]
  watch: ["{sdks}", "{root}/shared/Microsoft.NETCore.App"]
flags: -optimize+
debug_flags: -optimize- -checked+
# csc itself, against the runtime's own libraries: there is no project, and nothing to restore.
compile: >-
  {tool} exec {sdks}/{version}/Roslyn/bincore/csc.dll -nologo -noconfig -warn:0 -unsafe+ -langversion:latest -parallel- -define:ONLINE_JUDGE
  -deterministic -debug:embedded -pathmap:{src}/=./ -lib:{root}/shared/Microsoft.NETCore.App/{runtime} @.judge/libraries.rsp {flags}
  -out:{out}/program.dll .judge/usings.cs {sources}
run: "{tool} exec --runtimeconfig {dir}/.judge/runtime.json {dir}/program.dll"
env:
  - DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
  - DOTNET_GCHeapHardLimit={heap_hex}
  - DOTNET_GCgen0size=400000
  - DOTNET_gcConcurrent=0
  - DOTNET_PROCESSOR_COUNT=1
  - DOTNET_TieredPGO=0
  - DOTNET_EnableDiagnostics=0
  - DOTNET_EnableWriteXorExecute=0
  - DOTNET_LTTNG=0
resident: {files: [ChalkboardCompiler.cs], env: [DOTNET_GCgen0size=4000000]}
overhead_mib: 48
out_of_memory: [System.OutOfMemoryException, "Out of memory."]
support: [libraries.rsp, usings.cs, runtime.json]
frames: '   at (?:.* in \S*{file}:line \d+|Chalkboard\w+\..*)\n'
editor: {mode: csharp}
hello: |
  Console.WriteLine("hello");
