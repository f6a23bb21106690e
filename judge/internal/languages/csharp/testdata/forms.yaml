- name: a namespace, a static method and a scratch Main
  signature: range
  source: |
    namespace Mine.Own {
        class Solution {
            public static List<int> UpTo(int n) {
                Console.WriteLine($"log {"}"}");
                return Enumerable.Repeat(10 / n, n).ToList();
            }
            static void Main() { UpTo(1); Console.ReadLine(); }
        }
    }
  runs:
    - {in: "2", out: "[5,5]", stderr: "log }"}
    - {in: "0", fails: true, stderr: "mine:line 5"}
- name: a method alone, in lower case, with an int for a uint
  signature: unsigned
  source: |
    using System;
    public int echo(int x) => ~x;
  runs: [{in: "0", out: "4294967295"}]
- name: another signature
  signature: count
  source: |
    public class Solution {
        public int Count(string n) { return 1; }
    }
  invalid: "mine:2: error: this signature is not the problem's"
- name: a program of statements
  signature: count
  source: "var n = int.Parse(Console.ReadLine()); Console.WriteLine(n);"
  program: true
- name: an alias in lower case, and LINQ from other libraries
  signature: renamed
  source: "public class Solution { public int howMany(int n) => Enumerable.Range(0, n).AsParallel().Where(i => i > 0).AsQueryable().Count(); }"
  runs: [{in: "4", out: "3"}]
- name: a class's method in lower case
  signature: two words
  source: "public class Box { public bool isEmpty() => true; }"
  runs: [{in: '["Box","isEmpty"];[[],[]]', out: "[null,true]"}]
