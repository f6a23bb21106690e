- name: types, enums and modules
  signature: range
  source: |
    import { range } from "lodash";
    import type { Nothing } from "nowhere";
    interface Span { from: number }
    enum Step { One = 1, Two }
    class Box<T> { constructor(readonly held: T) {} }
    export const upTo: (n: number) => number[] = (n) => {
        const wrong: string = 1; // types are not checked
        if (n === 0) (null as any).x;
        return range(new Box<Step>(Step.Two).held!, n);
    };
  runs:
    - {in: "4", out: "[2,3]"}
    - {in: "0", fails: true, stderr: "mine:8"}
- name: a class with a heap
  signature: cache
  source: |
    class LRUCache implements Object {
        private heap = new MinPriorityQueue<number>();
        constructor(private capacity: number) {}
        get(key: number): number { return this.heap.front()! + this.capacity; }
        put<T>(key: number, value: T): void { this.heap.enqueue(key); }
    }
  runs: [{in: '["LRUCache","put","get"];[[2],[5,1],[0]]', out: "[null,null,7]"}]
- name: a syntax error
  signature: count
  source: |
    function count(n: number): number {
        return n +;
    }
  invalid: "mine:2"
- name: a namespace
  signature: count
  source: |
    // namespace Not {
    namespace Types { export type N = number; }
    namespace Maths.Small {
        export let one: Types.N = 0, brace = `${1}}`;
        export function raise() { one += 8 >> 3; }
    }
    class Kept { size!: number; declare unset: number; static base = 10; }
    namespace Kept { export const enum Level { High = 100 } }
    function count(n: number): number {
        Maths.Small.raise();
        return n ? Maths.Small.one + Kept.base + Kept.Level.High + Object.keys(new Kept()).length * 1000 : (null as any).x;
    }
  runs: [{in: "1", out: "1111"}, {in: "0", fails: true, stderr: "mine:11"}]
- name: a syntax error within a namespace
  signature: count
  source: |
    function count(n: number): number { return n; }
    namespace Maths {
        export const one = ;
    }
  invalid: "mine:3"
- name: a program
  signature: count
  source: |
    import * as fs from "fs";
    console.log(fs.readFileSync(0, "utf8") as string);
  program: true
- name: the blocks of one namespace see each other
  signature: range
  source: |
    const step = 100;
    namespace Tally { export let sum = 1; export function twice() { return later(sum) * 2; } }
    namespace Tally.Deep { export const one = sum; }
    namespace Tally {
        export const step = 5;
        export function later(x: number) { return x + step; }
        export function add(one: number) { sum += one; return [1].map((sum) => sum + Deep.two)[0]; }
    }
    namespace Tally.Deep { export const two = one + 1; }
    namespace Tally { const sum = 40; export const hidden = sum; }
    function upTo(n: number): number[] {
        return [Tally.add(n), Tally.sum, Tally.twice(), Tally.Deep.one, Tally.hidden, step];
    }
  runs: [{in: "3", out: "[3,4,18,1,40,100]"}]
- name: nodes from files that did not come along
  signature: tail
  source: |
    import ListNode from "./ListNode";
    import { TreeNode, unused } from "../shapes";
    export function tail(head: ListNode): ListNode { return new ListNode(new TreeNode(head.val).val + 1); }
  runs: [{in: "[4]", out: "[5]"}]
