- name: what passes for an array
  signature: range
  source: |
    const spec = /["'`{]process.stdin/, main = `${"}"} process.stdin`;
    var upTo = function(n) {
        console.log("log");
        process.stdout.write("write");
        if (n === 6) null.x;
        return [Int32Array.of(1, 2), [-0, 3n, "-4"], undefined, [1.5], ["1,2"], new Array(1)][n];
    };
    upTo(0);
  runs:
    - {in: "0", out: "[1,2]", stderr: "log\nwrite"}
    - {in: "1", out: "[0,3,-4]"}
    - {in: "2", out: "!upTo returned nothing (undefined)"}
    - {in: "3", out: "!the number 1.5"}
    - {in: "4", out: '!the string "1,2"'}
    - {in: "5", out: "!holds nothing"}
    - {in: "6", fails: true, stderr: "mine:5"}
- name: a module, and an alias as a method
  signature: game
  source: |
    #!/usr/bin/env node
    import assert from "node:assert";
    import { sum as total } from "lodash";
    export default class Solution {
        solution(n) { assert(n); return total([n, 1]) % 2 }
    }
  runs: [{in: "2", out: "true"}]
- name: doubles
  signature: ratio
  source: "const ratio = (a, b) => b ? (a / b).toFixed(2) : a / b\nmodule.exports = { ratio }"
  runs: [{in: "1;4", out: "0.25"}, {in: "0;0", out: NaN}, {in: "-1;0", out: -Infinity}]
- name: in place
  signature: rotate
  source: "function rotate(m) { m.reverse() }"
  runs: [{in: "[[1,2],[3,4]]", out: "[[3,4],[1,2]]"}]
- name: own nodes
  signature: graft
  source: |
    class ListNode { constructor(x) { this.val = x; this.twice = 2 * x } }
    function graft(root, head) {
        root.left = head ? new TreeNode(head.next.twice, root.right.left) : root
        return root
    }
  runs: [{in: "[1,null,2,3];[4,5]", out: "[1,10,2,3,null,3]"}, {in: "[1];[]", out: "!has a cycle"}]
- name: cycle
  signature: cycle
  source: "let hasCycle = (h, ...rest) => h.next.next.next === h.next && !rest.length"
  runs: [{in: "[1,2,3];1", out: "true"}, {in: "[1,2,3];-1", out: "false"}]
- name: queues and lodash
  signature: range
  source: |
    function upTo(n) {
        const drain = (q) => { for (const x of [3, 1, 4, 1, 5, 2]) q.enqueue(x); return _.times(q.size(), () => q.dequeue()); };
        const d = new Deque([1, 2, 3]);
        return [
            () => drain(new MinPriorityQueue()),
            () => drain(new MaxPriorityQueue((x) => x % 5)),
            () => drain(new PriorityQueue((a, b) => b - a)),
            () => drain(new Queue()),
            () => [d.popFront(), d.pushFront(7).popBack(), d.front(), d.back(), d.size()],
            () => [_.max([1, 3]), _.sortedIndex([1, 2], 2), ..._.sortBy([10, 9]), +_.isEqual([[1]], [[1]]), _.countBy("aba").a],
        ][n]();
    }
  runs:
    - {in: "0", out: "[1,1,2,3,4,5]"}
    - {in: "1", out: "[4,3,2,1,1,5]"}
    - {in: "2", out: "[5,4,3,2,1,1]"}
    - {in: "3", out: "[3,1,4,1,5,2]"}
    - {in: "4", out: "[1,3,7,2,2]"}
    - {in: "5", out: "[3,1,9,10,1,2]"}
- name: the older priority queue
  signature: count
  source: "class Queue {}\nconst count = (n) => new MaxPriorityQueue().enqueue(n, 1).enqueue(7, 2).front().element"
  runs: [{in: "9", out: "7"}]
- name: a method that answers with what it found
  signature: words
  source: "function Words() { this.a = {} }\nWords.prototype.has = function (word) { return this[word] }"
  runs: [{in: '["Words","has","has"];[[],["a"],["b"]]', out: "[null,true,false]"}]
- {name: misspelt, signature: game, missing: "var divisorGame = function(n)", source: "function divisorGames(n) {}\nconsole.log(divisorGames(2))"}
- {name: syntax error, signature: game, invalid: "mine:2", source: "function divisorGame(n) {\n return ) }"}
- {name: reads stdin, signature: game, program: true, source: "const solution = (n) => true\nconsole.log(solution(require('fs').readFileSync(0, 'utf8')))"}
- {name: reads lines, signature: game, program: true, source: "function solution(n) {}\nrequire('readline').createInterface({input: process.stdin}).on('line', solution)"}
- {name: only prints, signature: game, program: true, source: "console.log(true)"}
- name: scratch code that exits
  signature: game
  source: "const solution = (n) => n === 2;\nconsole.log(solution(3));\nprocess.exit(0);"
  runs: [{in: "2", out: "true"}]
- name: a write to stdout is a print
  signature: count
  source: "var count = function(n) { require('fs').writeSync(1, '7\\n'); if (n) return 2; process.exit(0); };"
  runs: [{in: "1", out: "2", stderr: "7"}, {in: "0", out: ""}]
- name: a function that is handed the provided one
  signature: ask by factory
  source: "var solution = (bad) => (x) => bad(x);"
  runs: [{in: "2;1", out: "true"}]
- name: the rest of lodash, and the other structures
  signature: range
  source: |
    function upTo(n) {
        const tree = new AvlTree().insert(5).insert(n);
        const older = new MinPriorityQueue({priority: (x) => -x}).enqueue(1).enqueue(2);
        return [..._([3, 1, 3]).uniq().sortBy().value(), ..._.zipWith([1], [2], _.add), tree.min().getValue(), older.front().element];
    }
  runs: [{in: "4", out: "[1,3,3,4,2]"}]
- name: no string for an empty tree
  signature: codec
  source: |
    const serialize = (root) => root && `${root.val}`;
    const deserialize = (data) => (data === null ? null : new TreeNode(data));
  runs: [{in: "[]", out: "[]"}, {in: "[-7]", out: "[-7]"}]
- name: each priority queue serves the version that it is used as
  signature: range
  source: |
    // A comment may say heap.dequeue().element.
    function upTo(n) {
        const fill = (q, items) => { for (const item of items) q.enqueue(...[item].flat()); return q; };
        const jobs = new PriorityQueue({compare: (a, b) => a.priority - b.priority}).push({priority: 2}).push({priority: 1});
        const heap = new MinPriorityQueue();
        const all = (read) => Array.from({length: heap.size()}, () => read(heap.dequeue()));
        return [
            () => fill(heap, [2, 0, jobs.dequeue().priority]) && all((x) => x),
            () => fill(heap, [[2, 2], [1, 1]]) && all((x) => x),
            () => fill(heap, [2, 1]) && all(({element, priority}) => element + priority),
            () => fill(heap, [[5, 5], [9, 1], [7, 7]]) && all((pair) => pair.element),
            () => [3, 1].forEach(heap.enqueue, heap) ?? [...heap],
            () => [new Queue.Queue([4]).dequeue(), MaxPriorityQueue.from([[1, 9], [2, 3]]).front().element],
        ][n]();
    }
  runs:
    - {in: "0", out: "[0,1,2]"}
    - {in: "1", out: "[1,2]"}
    - {in: "2", out: "[2,4]"}
    - {in: "3", out: "[9,5,7]"}
    - {in: "4", out: "[1,3]"}
    - {in: "5", out: "[4,1]"}
- name: a pair is true even if it holds 0, and numerals are ordered as numbers
  signature: range
  source: |
    function upTo(n) {
        const least = new MinPriorityQueue(), out = [];
        for (const x of n ? ["10", "9"] : [1, 0]) least.enqueue(x);
        for (let top; (top = least.dequeue()); ) out.push(top.element);
        return out;
    }
  runs: [{in: "0", out: "[0,1]"}, {in: "1", out: "[9,10]"}]
- name: nodes from a file that did not come along
  signature: tail
  source: |
    import ListNode from "../lib/list-node.js";
    const { TreeNode, build } = require("./shapes");
    const tail = (head) => (head instanceof ListNode ? new ListNode(new TreeNode(head.val).val + 1) : build([]));
  runs: [{in: "[4]", out: "[5]"}, {in: "[]", fails: true, stderr: "Cannot find module './shapes', which should give build"}]
