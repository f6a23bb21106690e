// The queues, heaps and stack of the @datastructures-js packages.
{
	const order = (a, b) => (a < b ? -1 : Number(a > b));

	// Each other name for a method, as "name:other,other".
	const alias = (type, names) => {
		for (const entry of names.split(" ")) {
			const [name, ...others] = entry.split(/[:,]/);
			for (const other of others) type.prototype[other] = type.prototype[name];
		}
	};

	class Deque {
		#before = []; // the front part, reversed
		#after;

		constructor(items = []) {
			this.#after = [...items];
		}
		static fromArray(items) {
			return new this(items);
		}
		pushFront(item) {
			this.#before.push(item);
			return this;
		}
		pushBack(item) {
			this.#after.push(item);
			return this;
		}
		popFront() {
			return Deque.#take(this.#before, this.#after);
		}
		popBack() {
			return Deque.#take(this.#after, this.#before);
		}
		static #take(near, far) {
			if (near.length === 0) {
				const half = far.splice(0, (far.length + 1) >> 1);
				while (half.length) near.push(half.pop());
			}
			return near.pop() ?? null;
		}
		front() {
			return this.#before.at(-1) ?? this.#after[0] ?? null;
		}
		back() {
			return this.#after.at(-1) ?? this.#before[0] ?? null;
		}
		size() {
			return this.#before.length + this.#after.length;
		}
		isEmpty() {
			return this.size() === 0;
		}
		toArray() {
			return [...this.#before].reverse().concat(this.#after);
		}
		clear() {
			this.#before = [];
			this.#after = [];
		}
	}

	class Queue extends Deque {}
	alias(Queue, "pushBack:enqueue,push popFront:dequeue,pop");

	class Stack extends Deque {}
	alias(Stack, "pushBack:push popBack:pop back:peek");

	// Before version 5, a queue with no comparator gave {priority, element}.
	// Nothing but its use tells which version a solution was written for.
	const readsPairs = /\.(element|priority)\b|[{,]\s*element\s*[,:}].*=/.test(
		source,
	);

	class PriorityQueue {
		#heap = [];
		#compare;
		#priorityOf;
		#pairs;

		constructor(options, items = [], sign = 0) {
			const given = typeof options === "function";
			const compare = given && !sign ? options : options?.compare;
			this.#priorityOf = given && sign ? options : options?.priority;
			this.#pairs = !given && !compare && (readsPairs || !!options?.priority);
			this.#compare = compare
				? (a, b) => compare(a.element, b.element)
				: (a, b) => sign * order(a.priority, b.priority);
			for (const item of items) this.enqueue(item);
		}
		static fromArray(items, options) {
			return new this(options, items);
		}
		enqueue(element, given) {
			const priority = given ?? this.#priorityOf?.(element) ?? element;
			const entry = { priority, element };
			const heap = this.#heap;
			let i = heap.length;
			while (i > 0 && this.#compare(heap[(i - 1) >> 1], entry) > 0) {
				heap[i] = heap[(i - 1) >> 1];
				i = (i - 1) >> 1;
			}
			heap[i] = entry;
			return this;
		}
		dequeue() {
			const heap = this.#heap;
			const first = this.front();
			const last = heap.pop();
			let i = 0;
			for (let c = 1; c < heap.length; i = c, c = 2 * c + 1) {
				if (c + 1 < heap.length && this.#compare(heap[c], heap[c + 1]) > 0) c++;
				if (!(this.#compare(last, heap[c]) > 0)) break;
				heap[i] = heap[c];
			}
			if (heap.length) heap[i] = last;
			return first;
		}
		#shown(entry) {
			return (this.#pairs ? entry : entry?.element) ?? null;
		}
		front() {
			return this.#shown(this.#heap[0]);
		}
		back() {
			return this.toArray().pop() ?? null;
		}
		size() {
			return this.#heap.length;
		}
		isEmpty() {
			return this.size() === 0;
		}
		toArray() {
			return [...this.#heap].sort(this.#compare).map((e) => this.#shown(e));
		}
		clear() {
			this.#heap = [];
		}
	}
	alias(
		PriorityQueue,
		"enqueue:push,insert dequeue:pop,extractRoot front:top,root",
	);

	class MinPriorityQueue extends PriorityQueue {
		constructor(options, items) {
			super(options, items, 1);
		}
	}

	class MaxPriorityQueue extends PriorityQueue {
		constructor(options, items) {
			super(options, items, -1);
		}
	}

	Object.assign(globalThis, {
		Deque,
		Queue,
		Stack,
		PriorityQueue,
		MinPriorityQueue,
		MaxPriorityQueue,
		Heap: PriorityQueue,
		MinHeap: MinPriorityQueue,
		MaxHeap: MaxPriorityQueue,
	});
}
