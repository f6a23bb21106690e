support: {usings.cs: usings.cs}
files:
  program.csproj: |
    <Project Sdk="Microsoft.NET.Sdk">
      <PropertyGroup>
        <OutputType>Exe</OutputType>
        <TargetFramework>net$(NETCoreAppMaximumVersion)</TargetFramework>
        <UseAppHost>false</UseAppHost>
        <NuGetAudit>false</NuGetAudit>
        <InvariantGlobalization>true</InvariantGlobalization>
        <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
        <WarningLevel>0</WarningLevel>
      </PropertyGroup>
    </Project>
  nuget.config: |
    <configuration><packageSources><clear /></packageSources></configuration>
build: dotnet build --nologo --disable-build-servers -o out >build.log || { cat build.log; false; }
run: dotnet out/program.dll
