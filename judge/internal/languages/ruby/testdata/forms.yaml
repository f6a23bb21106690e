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
- name: the gem's containers by their bare names
  signature: range
  source: |
    class Stack; def mine = 7; end
    def up_to(n)
      drain = ->(heap) { Array.new(heap.size) { heap.pop } }
      case n
      when 0
        heap = MinHeap.new([5, 3, 8, 3, 9])
        [heap.delete(3), heap.delete(8), heap.delete(4) || -1, heap.push(8), *heap.change_key(9, 1), heap.merge!(MinHeap.new([4])), *drain[heap]]
      when 1
        queue = PriorityQueue.new
        [[1, 5], [2, 9], [3, 7]].each { |value, priority| queue.push(value, priority) }
        [queue.delete(9), queue.has_priority?(9) ? 1 : 0, *drain[queue]]
      when 2
        map = RBTreeMap.new
        [4, 1, 9, 4].each_with_index { |key, i| map[key] = i }
        [*map.to_a.flatten, map.delete(4), map.delete_max, map.max_key, map.size]
      when 3
        deque = Deque.new([1, 2])
        [deque.push_front(0), deque.pop_back, *deque, *Containers::Stack.new([1, 2]), Containers::Queue.new([5, 6]).pop, Stack.new.mine]
      when 4
        trie = Trie.new
        %w[to tea ten].each_with_index { |word, i| trie[word] = i }
        [trie["ten"], trie["te"] || -1, trie.longest_prefix("tent").size, trie.wildcard("te.").size]
      else Nothing.new
      end
    end
  runs:
    - {in: "0", out: "[3,8,-1,8,1,9,5,9,3,4,5,8]"}
    - {in: "1", out: "[2,0,3,1]"}
    - {in: "2", out: "[1,1,4,3,9,2,3,2,1,1]"}
    - {in: "3", out: "[0,2,0,1,2,1,5,7]"}
    - {in: "4", out: "[2,-1,3,2]"}
    - {in: "5", fails: true, stderr: "mine:23"}
- {name: a no-break space, signature: count, invalid: "mine:2: Ruby reads U+00A0", source: "def count(n)\n\u00a0\u00a0n\nend"}
- {name: a no-break space in a string, signature: count, source: "def count(n) = '\u00a0'.size # \u00a0", runs: [{in: "5", out: "1"}]}
- name: methods as LeetCode spells them elsewhere
  signature: two words
  source: "class Box\n  def isEmpty = true\nend"
  runs: [{in: '["Box","isEmpty"];[[],[]]', out: "[null,true]"}]
