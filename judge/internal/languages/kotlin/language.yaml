extends: java
name: Kotlin
aliases: [kt]
extensions: [.kt]
kin: java
install: install a JDK and Kotlin, 1.8 or later (brew install kotlin, or sdk install kotlin)
# conda's own kotlinc works only in an activated environment.
tools: [kotlinc, ../libexec/kotlin/bin/kotlinc]
flags: -nowarn
locate:
  ask:
    - run: "{tool} -J-XshowSettings:properties -J--dry-run"
      answer: '(?m)^ +java\.class\.path = (?P<kotlin>.+)/kotlin-preloader\.jar$(?s:.*)^ +java\.home = (?P<root>.+)$(?s:.*)^ +java\.version = \d\d'
    # The compiler takes seconds to say its version, which the library's metadata holds too.
    - run: "{root}/bin/javap -v -cp {kotlin}/kotlin-stdlib.jar kotlin.Unit"
      answer: 'mv=\[(?P<major>[2-9]),(?P<minor>\d+)|mv=\[(?P<major>1),(?P<minor>[89]),'
  otherwise: is older than Kotlin 1.8, or runs on a Java older than 11
  version: Kotlin {major}.{minor}
  path: "{root}/bin/javac"
  read: ["{kotlin}", "{home}/conf", "{home}/release", "{home}/conf/net.properties/..", "{home}/lib/jvm.cfg"]
  watch: ["{home}/lib/modules", "{kotlin}/kotlin-compiler.jar"]
# Lambdas become classes, which a JVM starts sooner.
compile: >-
  {home}/bin/java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto -Xss64m -Xms256m -Xmx1500m -Dfile.encoding=UTF-8
  -Dkotlin.colors.enabled=false -cp {kotlin}/kotlin-compiler.jar org.jetbrains.kotlin.cli.jvm.K2JVMCompiler
  -no-stdlib -no-reflect -Xdisable-default-scripting-plugin -Xlambdas=class -Xsam-conversions=class -Xstring-concat=inline -jvm-target 11
  -cp {out}:{kotlin}/kotlin-stdlib.jar {flags} -d {out} {sources}
run: >-
  {home}/bin/java -XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto -Xlog:disable -XX:+DisplayVMOutputToStderr
  -XX:ActiveProcessorCount=1 -Xmx{heap_mib}m -Xms{start_mib}m -Xmn{nursery_mib}m
  -Xss{stack_kib}k -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Duser.language=en -Duser.country=US
  -DONLINE_JUDGE=true {run_flags} -cp {dir}:{kotlin}/kotlin-stdlib.jar {class}
editor: {mode: kotlin}
hello: |
  fun main() = println("hello")
