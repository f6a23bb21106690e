name: Java
extensions: [.java]
time_factor: 2
install: install a JDK, 11 or later (apt install default-jdk-headless, or brew install --cask temurin on macOS)
tools: [javac]
flags: -g # so that a NullPointerException names the variable
compile: >-
  {tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xshare:auto -J-Xss64m -J-Xms64m -J-Xmx1g
  -J-Dfile.encoding=UTF-8 -encoding UTF-8 -proc:none -implicit:none -nowarn -XDstringConcat=inline
  {flags} -d {out} {sources}
run: >-
  {home}/bin/java -XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto -Xlog:disable -XX:+DisplayVMOutputToStderr
  -XX:ActiveProcessorCount=1 -Xmx{heap_mib}m -Xms{start_mib}m -Xmn{nursery_mib}m
  -Xss{stack_kib}k -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Duser.language=en -Duser.country=US
  -DONLINE_JUDGE=true {run_flags} -cp {dir} {class}
resident: {files: [ChalkboardCompiler.java, ChalkboardJobs.java], flags: -XX:TieredStopAtLevel=1}
debug_run_flags: -ea -XX:-OmitStackTraceInFastThrow
overhead_mib: 56
out_of_memory: [java.lang.OutOfMemoryError]
locate:
  ask:
    - run: "{tool} -J-XshowSettings:properties -J-version"
      answer: '(?m)^ +java\.home = (?P<root>.+)$(?s:.*)^ +java\.version = (?P<version>\d\d.*)$'
  otherwise: is older than Java 11
  version: Java {version}
  path: "{root}/bin/javac"
  # Distributions move the JDK's settings to /etc, behind links.
  read: ["{home}/conf", "{home}/release", "{home}/conf/net.properties/..", "{home}/lib/jvm.cfg"]
  watch: ["{home}/lib/modules"]
frames: '\tat (?:\S+\({file}(?::\d+)?\)|java\.base/(?:jdk\.internal|java\.lang)\.reflect\..*)\n'
editor: {mode: java}
hello: |
  public class Main {
      public static void main(String[] args) { System.out.println("hello"); }
  }
