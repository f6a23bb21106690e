// Evaluates `source`, calls it as `spec` says with the values on stdin, and prints
// its result. A type is a code: "[" or "<" for each array, then a letter.

const MAX_NODES = 1e6;
const NOUNS = {
	i: "an integer",
	l: "an integer",
	d: "a number",
	b: "a boolean",
	c: "one character",
	s: "a string",
	L: "a ListNode",
	T: "a TreeNode",
	"[": "an array",
	"<": "an array",
};
const INTEGER = /^-?(0|[1-9]\d*)$/;
const NUMERALS = {
	i: INTEGER,
	l: INTEGER,
	d: /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]\d+)?$/,
};
const LINKS = { L: ["next"], T: ["left", "right"] };

// A result that is no answer.
class Unprintable extends Error {}

globalThis.ListNode = function ListNode(val = 0, next = null) {
	this.val = val;
	this.next = next;
};

globalThis.TreeNode = function TreeNode(val = 0, left = null, right = null) {
	this.val = val;
	this.left = left;
	this.right = right;
};

function requireProvided(name) {
	if (name === "lodash") return globalThis._;
	return name.startsWith("@datastructures-js/") ? globalThis : require(name);
}

// Returns what the solution defines under the names that matter.
function load() {
	const names = [spec.owner || spec.entry.name, "ListNode", "TreeNode"];
	const found = names.map((n) => `typeof ${n} === "undefined" ? null : ${n}`);
	// biome-ignore lint/security/noGlobalEval: running the solution is the job, and an alias keeps our scope from it
	const evaluate = eval;
	const body = evaluate(
		`(function (require, module, exports) {${source}\n;return [${found}];})\n//# sourceURL=solution.js`,
	);
	const own = { exports: {} };
	const exit = process.exit;
	process.exit = () => {}; // scratch code may end itself
	const [target, L, T] = body.call(
		own.exports,
		requireProvided,
		own,
		own.exports,
	);
	process.exit = exit;
	return { target: target ?? own.exports[names[0]] ?? own.exports, L, T };
}

function build(code, data, scope) {
	const links = LINKS[code[code.length - 1]];
	if (!links) return data;
	if (code.length > 1) return data.map((x) => build(code.slice(1), x, scope));
	const nodes = data.map((val) => (val === null ? null : new scope[code](val)));
	let child = 1;
	for (const node of nodes) {
		if (node) for (const link of links) node[link] = nodes[child++] ?? null;
	}
	return nodes[0] ?? null;
}

function closeCycle(head, pos) {
	const nodes = [];
	for (let node = head; node; node = node.next) nodes.push(node);
	if (nodes[pos]) nodes[nodes.length - 1].next = nodes[pos];
}

// The verb opens the sentence that says why x cannot be shown.
function show(code, x, verb) {
	const kind = code[0];
	// An object's keys and toFixed give numbers as text, which solutions return.
	if (typeof x === "string" && NUMERALS[kind]?.test(x)) return x;
	if (kind === "i" || kind === "l") {
		if (Number.isSafeInteger(x) || typeof x === "bigint") return `${x}`;
		if (Number.isInteger(x)) return `${BigInt(x)}`;
	} else if (kind === "b") {
		if (typeof x === "boolean" || Number.isInteger(x)) return `${Boolean(x)}`;
	} else if (kind === "d") {
		if (typeof x === "number") return `${x}`;
	} else if (kind === "s" || kind === "c") {
		if (typeof x === "string" && (kind === "s" || [...x].length === 1)) {
			return JSON.stringify(x);
		}
	} else if (LINKS[kind]) {
		if (x === null || isNode(x)) return showNodes(x, kind, verb);
	} else if (Array.isArray(x) || ArrayBuffer.isView(x)) {
		const inner = code.slice(1);
		const holds = `${verb} an array that holds`;
		return `[${Array.from(x, (item) => show(inner, item, holds)).join()}]`;
	}
	throw mismatch(kind, x, verb);
}

function isNode(x) {
	return typeof x === "object" && "val" in x;
}

function showNodes(first, kind, verb) {
	const what = `${verb} a ${kind === "L" ? "linked list" : "tree"} that`;
	const holds = `${what} holds`;
	const queue = [first];
	const out = [];
	let count = 0;
	let end = 0;
	for (const node of queue) {
		if (node === null || node === undefined) {
			out.push("null");
			continue;
		}
		if (!isNode(node)) throw mismatch(kind, node, holds);
		if (++count > MAX_NODES) {
			throw new Unprintable(`${what} has a cycle, or over a million nodes.`);
		}
		end = out.push(show("i", node.val, holds));
		for (const link of LINKS[kind]) queue.push(node[link]);
	}
	return `[${out.slice(0, end).join()}]`;
}

function mismatch(kind, x, verb) {
	let found = `a value of type ${x?.constructor?.name ?? typeof x}`;
	if (x === null || x === undefined) {
		found = `nothing (${x})`;
	} else if (typeof x === "string") {
		found = `the string ${JSON.stringify(x.slice(0, 40))}`;
	} else if (typeof x === "number" || typeof x === "boolean") {
		found = `the ${typeof x} ${x}`;
	}
	return new Unprintable(`${verb} ${found} where ${NOUNS[kind]} is expected.`);
}

function argumentsOf(call, data, scope) {
	return call.params.map((code, i) => build(code, data[i], scope));
}

function runFunction(data, scope) {
	const { entry, inPlace, cycles } = spec;
	const args = argumentsOf(entry, data, scope);
	for (const [head, pos] of cycles) closeCycle(args[head], args[pos]);
	const passed = args.filter((_, i) => !cycles.some(([, pos]) => pos === i));
	const { target } = scope;
	let result;
	// probe: cb_begin();
	if (spec.owner) {
		const isStatic = Object.hasOwn(target, entry.name);
		result = (isStatic ? target : new target())[entry.name](...passed);
	} else {
		result = target(...passed);
	}
	// probe: cb_end();
	if (inPlace >= 0) {
		return show(entry.params[inPlace], args[inPlace], `${entry.name} left`);
	}
	if (entry.returns === "v") return "null";
	return show(entry.returns, result, `${entry.name} returned`);
}

function runClass([names, data], scope) {
	// probe: cb_begin();
	const instance = new scope.target(...argumentsOf(spec.entry, data[0], scope));
	const methods = new Map(spec.methods.map((m) => [m.name, m]));
	const out = ["null"];
	for (let i = 1; i < names.length; i++) {
		const method = methods.get(names[i]);
		const { name, returns } = method;
		if (typeof instance[name] !== "function") {
			throw new TypeError(`${spec.class} has no method ${name}`);
		}
		let result = instance[name](...argumentsOf(method, data[i], scope));
		// A look-up often answers with what it found: node && node.isEnd.
		if (returns === "b" && typeof result !== "string") result = Boolean(result);
		out.push(
			returns === "v" ? "null" : show(returns, result, `${name} returned`),
		);
	}
	// probe: cb_end();
	return `[${out.join()}]`;
}

function main() {
	const lines = require("node:fs").readFileSync(0, "utf8").split("\n");
	const data = lines.filter((line) => line).map((line) => JSON.parse(line));
	const answer = process.stdout.write.bind(process.stdout);
	process.stdout.write = (...args) => process.stderr.write(...args);
	console.log = console.info = console.debug = console.error;
	try {
		answer(`${(spec.class ? runClass : runFunction)(data, load())}\n`);
	} catch (error) {
		if (error instanceof Unprintable) {
			answer(`!${error.message}\n`);
		} else {
			process.stderr.write(`${error?.stack ?? error}\n`);
			process.exitCode = 1;
		}
	}
}

main();
