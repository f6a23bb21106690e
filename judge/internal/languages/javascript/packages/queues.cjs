// LeetCode has had two versions of the priority queue, and solutions for both are about.
// Version 5 takes a priority beside each element, and gives back {priority, element}.
// Version 6 takes and gives the elements alone. Each queue serves the one that it is used as.
const older = require("priority-queue-5");
const newer = require("@datastructures-js/priority-queue");

// A number that is its own priority suits both versions, once it can be read as a pair too.
function letNumbersPassForPairs() {
	for (const name of ["element", "priority"]) {
		Object.defineProperty(Number.prototype, name, {
			configurable: true,
			get() {
				return this.valueOf();
			},
		});
	}
}

// But 0 is false where its pair is true, and version 5 orders numerals as numbers.
const differsAsPair = (element) =>
	typeof element === "number" ? element === 0 : !Number.isNaN(Number(element));

// Only for those: does the code read a pair out of a queue that was made with no arguments?
function findPairReads() {
	const code = source.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
	const names = (pattern) =>
		Array.from(code.matchAll(new RegExp(pattern, "g")), (m) => m[1].replaceAll("$", "\\$")).join("|") || "(?!)";
	const queues = names(/([\w$]+)\s*[=:]\s*new\s[\w$.() ,]*?M(?:in|ax)PriorityQueue\)?\s*(?:\(\s*\)|[;,\n])/.source);
	const taken = `(?:[\\w$]+\\.#?)*(?<![\\w$])(?:${queues})\\s*\\.\\s*(?:dequeue|front|back)\\(\\)`;
	const holders = names(`([\\w$]+)\\s*=\\s*${taken}`);
	const field = "(?:element|priority)\\b";
	const read = `(?:${taken}|(?<![\\w$.])(?:${holders}))\\s*\\??\\.\\s*${field}`;
	return new RegExp(`${read}|[{,]\\s*${field}[^{}]*\\}\\s*=\\s*${taken}`).test(code);
}

let readsPairs;

function servingBoth(name) {
	const Newer = newer[name];
	class Both extends Newer {
		constructor(options, values) {
			const byPriority = options && typeof options === "object" && !options.compare;
			super(byPriority ? undefined : options, values);
			this._undecided = !options && !values;
			this._older = undefined;
			if (byPriority) this._becomeOlder(options);
			else if (this._undecided && !("element" in Number.prototype)) letNumbersPassForPairs();
		}

		static from(entries) {
			return older[name].from(entries);
		}

		enqueue(...args) {
			const [element, priority] = args;
			if (this._older) {
				this._older.enqueue(element, priority);
				return this;
			}
			// forEach passes three arguments, and none of them is a priority.
			const ranked = args.length === 2 && priority !== undefined;
			if (!this._undecided) return super.enqueue(element);
			if (!ranked || priority === element) {
				if (typeof element === "object" || !differsAsPair(element)) return super.enqueue(element);
				readsPairs ??= findPairReads();
				if (!readsPairs) return super.enqueue(element);
			}
			this._becomeOlder();
			this._older.enqueue(element, priority);
			return this;
		}

		_becomeOlder(options) {
			const queue = new older[name](options);
			for (const element of super.toArray()) queue.enqueue(element);
			this._older = queue;
		}
	}
	for (const method of ["size", "isEmpty", "front", "back", "dequeue", "toArray", "clear"]) {
		const own = Newer.prototype[method];
		Both.prototype[method] = function () {
			return this._older ? this._older[method]() : own.call(this);
		};
	}
	return Both;
}

class PriorityQueue extends newer.PriorityQueue {
	constructor(compare, values) {
		super(compare?.compare ?? compare, values);
	}
}

module.exports = {
	PriorityQueue,
	MinPriorityQueue: servingBoth("MinPriorityQueue"),
	MaxPriorityQueue: servingBoth("MaxPriorityQueue"),
};
