- name: implicit environment
  signature: count
  source: |
    class Solution:
        def count(self, n: Optional[List[int]]) -> int:
            @cache
            def depth(i): return depth(i - 1) + 1 if i else 0
            heap = []
            heappush(heap, min(inf, Counter(deque("aa"))["a"]))
            print(f"{reduce(xor, [1, 2])} seen")
            return depth(n) + heap[0] + bisect_left([1], 2) + math.gcd(4, 6) + pow(2, 5, 7)
  runs: [{in: "3", out: "12", stderr: 3 seen}]
- name: alias as a free function, with a scratch main
  signature: game
  source: |
    import sys
    input = sys.stdin.readline  # input() is never called
    def solution(n):
        "input()"
        return n % 2 == 0
  runs: [{in: "2", out: "true"}]
- name: alias as a method, and scratch prints
  signature: game
  source: |
    values = spec = main = open = None
    class Solution(object):
        def solution(self, n):
            return [0, 2, None, "true"][n]
    print("scratch")
    if __name__ == "__main__":
        assert False
  runs:
    - {in: "0", out: "false", stderr: scratch}
    - {in: "1", out: "true"}
    - {in: "2", out: "!solution returned nothing (None) where a boolean"}
    - {in: "3", out: "!the str 'true'"}
- name: what passes for a list
  signature: range
  source: |
    def upTo(n):
        return [(1, 2.0), {0: 4}.values(), [], None, [1.5], "12", [True]][n]
  runs:
    - {in: "0", out: "[1,2]"}
    - {in: "1", out: "[4]"}
    - {in: "2", out: "[]"}
    - {in: "3", out: "!nothing"}
    - {in: "4", out: "!a list that holds the float 1.5"}
    - {in: "5", out: "!where a list is expected"}
    - {in: "6", out: "!the bool True"}
    - {in: "7", fails: true, stderr: 'File "mine", line 2'}
- name: doubles
  signature: ratio
  source: "def ratio(a, b): return a / b if b else a * inf"
  runs: [{in: "1;4", out: "0.25"}, {in: "0;0", out: NaN}, {in: "-1;0", out: -Infinity}]
- name: in place
  signature: rotate
  source: |
    def rotate(matrix):
        matrix[:] = zip(*matrix[::-1])
        return "ignored"
  runs: [{in: "[[1,2],[3,4]]", out: "[[3,1],[4,2]]"}]
- name: own nodes
  signature: graft
  source: |
    class ListNode:
        def __init__(self, x): self.val, self.twice = x, 2 * x
    def graft(root, head):
        if root: root.left = TreeNode(head.next.twice, root.right.left) if head else root
        return root
  runs:
    - {in: "[1,null,2,3];[4,5]", out: "[1,10,2,3,null,3]"}
    - {in: "[];[]", out: "[]"}
    - {in: "[1];[]", out: "!has a cycle"}
- name: cycle
  signature: cycle
  source: "def hasCycle(head): return head.next.next.next is head.next"
  runs: [{in: "[1,2,3];1", out: "true"}, {in: "[1,2,3];-1", out: "false"}]
- name: inherited method
  signature: cache
  source: |
    class LRUCache(dict):
        def __init__(self, capacity): pass
        def put(self, key, value): self[key] = value; return 1
  runs: [{in: '["LRUCache","put","get"];[[1],[1,5],[1]]', out: "[null,null,5]"}]
- name: sorted containers
  signature: range
  source: |
    from sortedcontainers import SortedList
    def upTo(n):
        a, s, d = SortedList([3, 1, 3], key=neg), SortedSet([2, 2, 9]), SortedDict({5: 0, 4: 7})
        a.add(2); a.remove(3); s.add(9); s.add(1); d[1] = 6; del d[5]
        return [*a, *s, *s.irange(1, 9, (False, True)), s.bisect_left(9), *d.peekitem(0), d.values()[-1]]
  runs: [{in: "0", out: "[3,2,1,1,2,9,2,9,2,1,6,7]"}]
- {name: only allocates, signature: game, program: true, source: "import os\nx = [0] * 10**9"}
- name: a method that answers with what it found
  signature: words
  source: "class Words:\n  def has(self, word): return {'a': self}.get(word)"
  runs: [{in: '["Words","has","has"];[[],["a"],["b"]]', out: "[null,true,false]"}]
- {name: misspelt, signature: game, missing: "(is divisor_game a misspelling?)", source: "def divisor_game(n): return n\nprint(divisor_game(2))"}
- {name: misspelt method, signature: cache, missing: "(is gett a", source: "class LRUCache:\n def gett(s, k): pass\n def put(s, k, v): pass"}
- {name: empty, signature: game, missing: "def divisorGame(self, n: int) -> bool", source: ""}
- {name: syntax error, signature: game, invalid: "line 2", source: "\ndef divisorGame(n) return\n  1"}
- {name: reads stdin, signature: game, program: true, source: "def divisorGame(n): return 1\nprint(f'{divisorGame(int(input()))}')"}
- {name: reads in main, signature: game, program: true, source: "from sys import stdin\ndef solution(n): return 1\ndef main(): print(solution(stdin.read()))\nmain()"}
- {name: opens stdin, signature: game, program: true, source: "def solution(n): return 1\nn = open('/dev/stdin').read()\nprint(n)"}
- {name: only prints, signature: game, program: true, source: "print('true')"}
- {name: only loops, signature: game, program: true, source: "while True: pass"}
- name: scratch code that exits
  signature: game
  source: "import sys\ndef solution(n): return n == 2\ndef main(): print(solution(3))\nsys.exit(main())"
  runs: [{in: "2", out: "true"}]
- name: scratch code that waits for a key
  signature: game
  source: "def solution(n): return n == 2\nprint(solution(3))\ninput('Press Enter')\n"
  runs: [{in: "2", out: "true"}]
- name: a plugin's file
  signature: count
  source: |
    from helpers import *
    # @lc code=start
    class Solution:
        def count(self, n): return n + 1
    # @lc code=end
    print(Solution().count(int(input())))
  runs: [{in: "1", out: "2"}]
- {name: no-break spaces, signature: count, invalid: "SyntaxError: invalid ", source: "class Solution:\n\u00a0\u00a0def count(self, n): return n"}
- name: lines that end in a carriage return alone
  signature: count
  source: "# Doubles it.\rclass Solution:\r    def count(self, n):\r        return 2 * n\r"
  runs: [{in: "1", out: "2"}]
- name: a round trip that keeps its input
  signature: trip
  source: |
    class Codec:
        kept = "nothing"
        def encode(self, x): Codec.kept = x; return ""
        def decode(self, x): return Codec.kept
  runs: [{in: '"a"', out: '"nothing"'}]
- name: a changed original
  signature: copy
  source: "def copyOf(x):\n    x.left = None\n    return TreeNode(x.val)"
  runs: [{in: "[1]", out: "[1]"}, {in: "[1,2]", out: "!changed x"}]
- name: too many questions
  signature: ask
  source: "def askOnce(x): return isBadVersion(x) or isBadVersion(x)"
  runs: [{in: "2;1", out: "true"}, {in: "1;2", out: "!2 times"}]
- {name: anything past the count, signature: prefix, source: "def keep(nums, x):\n    nums[x] = '_'\n    return x", runs: [{in: "[1,2];1", out: "[1]"}]}
- name: pointers along a level
  signature: echo next
  source: "def echo(x):\n    x.left.next = x.right or x\n    return x"
  runs: [{in: "[1,2,3]", out: '"[1,#,2,3,#]"'}, {in: "[1,2]", out: "!lead back"}]
- name: more of sortedcontainers
  signature: range
  source: |
    def upTo(n):
        keyed, plain, unique = SortedKeyList([1, 3, 2], key=neg), SortedList([4, 2]) + [3], SortedSet([5, 1]) | {2}
        plain += [n]
        table = SortedDict({2: 0, 1: 0})
        unique.update([9], [8])
        return [*keyed.islice(1), keyed.bisect_key_left(-2), *keyed.irange_key(-3, -3), *plain.copy().islice(0, 2, True), *unique.difference([5]), *table.copy().islice(1)]
  runs: [{in: "1", out: "[2,1,1,3,2,1,1,2,8,9,2]"}]
- name: a class under another name
  signature: words
  source: |
    class Lexicon:
        def has(self, word): return word == "a"
  runs: [{in: '["Words","has"];[[],["a"]]', out: "[null,true]"}]
- name: no string for an empty tree
  signature: codec
  source: |
    class Codec:
        def serialize(self, root): return str(root.val) if root else None
        def deserialize(self, data): return None if data is None else TreeNode(data)
  runs: [{in: "[]", out: "[]"}, {in: "[-7]", out: "[-7]"}]
