game: {function: divisorGame, aliases: [solution], params: [{name: n, type: int}], returns: bool}
count: {function: count, params: [{name: n, type: int}], returns: int}
ratio: {function: ratio, params: [{name: a, type: double}, {name: b, type: double}], returns: double}
range: {function: upTo, params: [{name: n, type: int}], returns: "int[]"}
rotate: {function: rotate, params: [{name: matrix, type: "int[][]"}], in_place: matrix}
levels: {function: levelOrder, params: [{name: root, type: TreeNode}], returns: "List<List<int>>"}
graft:
  function: graft
  params: [{name: root, type: TreeNode}, {name: head, type: ListNode}]
  returns: TreeNode
tail: {function: tail, params: [{name: head, type: ListNode}], returns: ListNode}
cycle:
  function: hasCycle
  params: [{name: head, type: ListNode}, {name: pos, type: int, cycle_of: head}]
  returns: bool
cache:
  class: LRUCache
  params: [{name: capacity, type: int}]
  methods:
    - {name: get, params: [{name: key, type: int}], returns: int}
    - {name: put, params: [{name: key, type: int}, {name: value, type: int}]}
awkward:
  function: canIWinBST
  params: [{name: type, type: "int[][]"}, {name: in, type: ListNode}, {name: new, type: TreeNode}]
  returns: "List<List<string>>"
words:
  class: Words
  methods: [{name: has, params: [{name: word, type: string}], returns: bool}]
