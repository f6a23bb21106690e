// LeetCode has had two versions of the priority queue, and solutions for both are
// about. The older takes an object of options, and with none gives {priority, element}.
const older = require("priority-queue-5");
const all = {
	...require("@datastructures-js/binary-search-tree"),
	...require("@datastructures-js/deque"),
	...require("@datastructures-js/graph"),
	...require("@datastructures-js/heap"),
	...require("@datastructures-js/linked-list"),
	...require("@datastructures-js/priority-queue"),
	...require("@datastructures-js/queue"),
	...require("@datastructures-js/set"),
	...require("@datastructures-js/stack"),
	...require("@datastructures-js/trie"),
};
const readsPairs = /\.(element|priority)\b|[{,]\s*element\s*[,:}].*=/.test(
	source,
);
for (const name of ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"]) {
	all[name] = new Proxy(all[name], {
		construct(newer, args, made) {
			const old = args[0] ? typeof args[0] === "object" : readsPairs;
			if (made !== all[name]) return Reflect.construct(newer, args, made);
			return new (old ? older[name] : newer)(...args);
		},
	});
}
Object.assign(globalThis, all);
