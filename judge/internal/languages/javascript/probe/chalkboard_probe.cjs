// Counts the steps of a JavaScript solution, and is loaded before it. probe.go
// describes the report.
const { writeSync } = require("node:fs");

const { max } = Math; // before it is charged for
const limit = Number(process.env.CHALKBOARD_STEPS);
let steps = 0;
const library = { charged: 0, moved: 0 };
let started;

globalThis.cb_tick = () => {
	if (++steps > limit && limit > 0) {
		writeSync(2, "\nchalkboard-probe over\n");
		process.reallyExit(0);
	}
	return false;
};

// Makes each named method add to an account what cost says, given its object, result and arguments.
function add(account, owner, names, cost) {
	for (const name of names.split(" ")) {
		const original = owner[name];
		if (!original) continue;
		owner[name] = function (...args) {
			const result = Reflect.apply(original, this, args);
			library[account] += cost(this, result, args) || 0;
			return result;
		};
	}
}

function chargeBuiltIns() {
	const charge = add.bind(null, "charged");
	const move = add.bind(null, "moved");
	const log = (n) => 32 - Math.clz32(n);
	const found = (self, at, args) =>
		(at < 0 ? self.length : at) - max(args[1] ?? 0, 0);
	for (const { prototype } of [Array, Object.getPrototypeOf(Int8Array)]) {
		// shift is left out: V8 drops an array's first element without moving the rest.
		const { indexOf } = prototype;
		charge(prototype, "includes", (a, _, args) =>
			found(a, Reflect.apply(indexOf, a, args), args),
		);
		charge(prototype, "reverse join", (a) => a.length);
		move(prototype, "fill unshift", (a) => a.length);
		move(prototype, "slice concat flat", (_, made) => made.length);
		charge(prototype, "indexOf", found);
		move(prototype, "splice", (a, _, [at]) => a.length - max(at, 0));
		charge(prototype, "sort toSorted", (a) => a.length * log(a.length));
	}
	move(String.prototype, "includes split replaceAll", (s) => s.length);
	move(String.prototype, "indexOf", found);
	charge(Array, "from", (_, made) => made.length);
	charge(Object, "keys values entries", (_, made) => made.length);
	charge(Math, "min max", (_, __, args) => max(args.length - 2, 0));
}

globalThis.cb_begin = () => {
	if (limit > 0) chargeBuiltIns();
	steps = library.charged = library.moved = 0;
	started = process.cpuUsage();
};

globalThis.cb_end = () => {
	const { user, system } = process.cpuUsage(started);
	const whole = (n) => max(Math.round(n), 0);
	const figures = `${steps} ${whole(library.charged)} ${(user + system) * 1000} -1 ${whole(library.moved)}`;
	writeSync(2, `\nchalkboard-probe ${figures}\n`);
};

if (process.env.CHALKBOARD_AS === "program") {
	process.on("exit", globalThis.cb_end);
	globalThis.cb_begin();
}
