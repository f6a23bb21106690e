- name: a free function, in a package, with a scratch main
  signature: range
  source: |
    package mine
    data class Span(val from: Int, val to: Int)
    fun upTo(n: Int): List<Int> {
        println("log ${"}"}")
        return LinkedList((1..max(n, 1)).map { 10 / n })
    }
    fun main() = println(upTo(1))
  runs:
    - {in: "2", out: "[5,5]", stderr: "log }"}
    - {in: "0", fails: true, stderr: "mine:5"}
- name: nodes that are taken as nullable or not
  signature: tail
  source: |
    class Solution {
        fun tail(head: ListNode) = ListNode(`val` = head.next.`val`, next = head.next?.next ?: ListNode())
    }
  runs: [{in: "[1,2,3]", out: "[2,3]"}, {in: "[1,2]", out: "[2,0]"}]
- name: a function that a later Kotlin withdrew
  signature: count
  source: |
    class Solution {
        fun count(n: Int): Int = "A".repeat(n).toLowerCase().count { it == 'a' }
    }
  runs: [{in: "2", out: "2"}]
- name: another signature
  signature: count
  source: |
    class Solution {
        fun count(n: String): Int = 1
    }
  invalid: "mine:2: error: this signature is not the problem's"
- name: a misspelling
  signature: game
  source: "class Solution { fun divisorgame(n: Int) = true }"
  missing: is divisorgame a misspelling?
- name: a program
  signature: count
  source: "fun main() { println(readln()) }"
  program: true
