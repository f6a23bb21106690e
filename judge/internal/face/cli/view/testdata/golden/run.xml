<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="15" failures="5" errors="1">
  <testsuite name="problems/count-above/reference/count.c" tests="2" failures="0" errors="0" skipped="0">
    <properties>
      <property name="tested" value="full"></property>
      <property name="workspace" value="cases/two-sum/samples.yaml replaces the built-in file, and differs from it"></property>
    </properties>
    <testcase name="example 1" classname="problems/count-above/reference/count.c" time="0.000756"></testcase>
    <testcase name="example 2" classname="problems/count-above/reference/count.c" time="0.002490"></testcase>
  </testsuite>
  <testsuite name="solutions/count-above/broken.c" tests="1" failures="1" errors="0" skipped="0">
    <properties>
      <property name="tested" value="full"></property>
      <property name="workspace" value="cases/two-sum/samples.yaml replaces the built-in file, and differs from it"></property>
    </properties>
    <testcase name="build" classname="solutions/count-above/broken.c">
      <failure type="CE" message="compile error">chalkboard_main.c:29:9: error: expected ‘;’, ‘,’ or ‘)’ before ‘#pragma’&#xA;   29 | #pragma GCC diagnostic error &#34;-Wincompatible-pointer-types&#34;&#xA;      |         ^~~</failure>
    </testcase>
  </testsuite>
  <testsuite name="solutions/count-above/equal.c" tests="2" failures="0" errors="0" skipped="0">
    <properties>
      <property name="tested" value="limits"></property>
      <property name="workspace" value="cases/two-sum/samples.yaml replaces the built-in file, and differs from it"></property>
    </properties>
    <testcase name="example 1" classname="solutions/count-above/equal.c" time="0.000847"></testcase>
    <testcase name="example 2" classname="solutions/count-above/equal.c" time="0.001044"></testcase>
  </testsuite>
  <testsuite name="solutions/count-above/exits.py" tests="1" failures="1" errors="0" skipped="0">
    <properties>
      <property name="tested" value="full"></property>
      <property name="workspace" value="cases/two-sum/samples.yaml replaces the built-in file, and differs from it"></property>
    </properties>
    <testcase name="example 1" classname="solutions/count-above/exits.py" time="0.031213">
      <failure type="RE" message="exit code 4">  input     [5,1,9]&#xA;            4&#xA;  expected  2&#xA;  why       exit code 4&#xA;  stderr    giving up&#xA;</failure>
    </testcase>
  </testsuite>
  <testsuite name="solutions/count-above/right.py" tests="2" failures="0" errors="0" skipped="0">
    <properties>
      <property name="tested" value="examples"></property>
      <property name="workspace" value="cases/two-sum/samples.yaml replaces the built-in file, and differs from it"></property>
    </properties>
    <testcase name="example 1" classname="solutions/count-above/right.py" time="0.028814"></testcase>
    <testcase name="example 2" classname="solutions/count-above/right.py" time="0.030762"></testcase>
  </testsuite>
  <testsuite name="brought/class/long.c" tests="1" failures="1" errors="0" skipped="0">
    <properties>
      <property name="tested" value="full"></property>
      <property name="workspace" value="cases/two-sum/samples.yaml replaces the built-in file, and differs from it"></property>
    </properties>
    <testcase name="worst-4000-1" classname="brought/class/long.c" time="0.003563">
      <failure type="WA" message="expected 611, got 12">  input     [-48,34,11,43,0,-6,47,24,36,1,24,-21,24,13,29,32,-18,-50,-38,4,13,15,41,-17,-41,45,1,-27,20,-35,14,-10,-38,-48,42,-13,43,33,-11,49,-1,-1,-50,-45,-39,-&#xA;  expected  611&#xA;  got       12&#xA;</failure>
    </testcase>
  </testsuite>
  <testsuite name="solutions/count-above/=slow &lt;b&gt;&amp;|_é.c" tests="1" failures="1" errors="0" skipped="0">
    <properties>
      <property name="tested" value="full"></property>
      <property name="workspace" value="cases/two-sum/samples.yaml replaces the built-in file, and differs from it"></property>
    </properties>
    <testcase name="example 1" classname="solutions/count-above/=slow &lt;b&gt;&amp;|_é.c" time="0.000756">
      <failure type="TLE" message="more than 2 s of CPU">  input     [5,1,9]&#xA;            4&#xA;  expected  2&#xA;  why       more than 2 s of CPU&#xA;</failure>
    </testcase>
  </testsuite>
  <testsuite name="solutions/count-above/unlucky.c" tests="1" failures="0" errors="1" skipped="0">
    <properties>
      <property name="tested" value="full"></property>
      <property name="workspace" value="cases/two-sum/samples.yaml replaces the built-in file, and differs from it"></property>
    </properties>
    <testcase name="example 1" classname="solutions/count-above/unlucky.c" time="0.000756">
      <error type="JE" message="the checker failed">  input     [5,1,9]&#xA;            4&#xA;  expected  2&#xA;  why       the checker failed&#xA;</error>
    </testcase>
  </testsuite>
  <testsuite name="brought/echo/submissions/wrong_answer/small.c" tests="3" failures="1" errors="0" skipped="0">
    <properties>
      <property name="tested" value="full"></property>
      <property name="score" value="30"></property>
      <property name="workspace" value="cases/two-sum/samples.yaml replaces the built-in file, and differs from it"></property>
    </properties>
    <testcase name="sample/1" classname="brought/echo/submissions/wrong_answer/small.c" time="0.000892"></testcase>
    <testcase name="secret/a/1" classname="brought/echo/submissions/wrong_answer/small.c" time="0.001178"></testcase>
    <testcase name="secret/b/1" classname="brought/echo/submissions/wrong_answer/small.c" time="0.000678">
      <failure type="WA" message="another number">  input     20&#xA;  expected  20&#xA;  got       0&#xA;  why       another number&#xA;</failure>
    </testcase>
  </testsuite>
  <testsuite name="solutions/count-above/solution.rs" tests="1" failures="0" errors="0" skipped="1">
    <properties>
      <property name="workspace" value="cases/two-sum/samples.yaml replaces the built-in file, and differs from it"></property>
    </properties>
    <testcase name="build" classname="solutions/count-above/solution.rs">
      <skipped message="not started"></skipped>
    </testcase>
  </testsuite>
</testsuites>
