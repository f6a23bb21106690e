// The packages' classes, as globals.
const packages = [
	require("@datastructures-js/binary-search-tree"),
	require("@datastructures-js/deque"),
	require("@datastructures-js/graph"),
	require("@datastructures-js/heap"),
	require("@datastructures-js/linked-list"),
	require("./queues.cjs"),
	require("@datastructures-js/queue"),
	require("@datastructures-js/set"),
	require("@datastructures-js/stack"),
	require("@datastructures-js/trie"),
];
for (const classes of packages) {
	Object.assign(globalThis, classes);
	// LeetCode once gave TypeScript the package in place of the class: new Queue.Queue().
	for (const Class of Object.values(classes)) Object.assign(Class, classes);
}
