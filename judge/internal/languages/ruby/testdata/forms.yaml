- name: what passes for an array
  signature: range
  source: |
    =begin
    gets
    =end
    def up_to(n)
      puts "log #{"gets"}"
      [[1, 2.0].to_set, nil, [1.5], 1 / (n - 3)][n]
    end
    up_to(0)
  runs:
    - {in: "0", out: "[1,2]", stderr: log gets}
    - {in: "1", out: "!up_to returned nothing (nil)"}
    - {in: "2", out: "!the value 1.5"}
    - {in: "3", fails: true, stderr: "mine:6"}
- name: the name as LeetCode left it, in a class
  signature: cycle
  source: |
    class Solution
      def hasCycle(head) = head.next.equal?(head)
    end
  runs: [{in: "[1];0", out: "true"}]
- name: a gem that comes with Ruby, a heap, and a gem that is missing
  signature: count
  source: |
    def count(n)
      require "no_such_gem" if n.zero?
      Containers::MaxHeap.new(Prime.first(n)).tap(&:pop).max
    end
  runs: [{in: "4", out: "5"}, {in: "0", fails: true, stderr: "mine:2"}]
- name: a syntax error
  signature: count
  source: |
    def count(n)
      n + )
    end
  invalid: "mine:2"
- name: a program
  signature: count
  source: |
    def count(n) = n
    puts count(gets.to_i)
  program: true
