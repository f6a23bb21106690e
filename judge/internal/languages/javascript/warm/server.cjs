// Runs a screened program once for each input, in a new context. See server.go.
// The program sees only what context.js makes inside that context.
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const { Readable, Writable } = require("node:stream");
const { format } = require("node:util");
const vm = require("node:vm");

const PASSED = 0;
const MISSED = 1;

function readExactly(size) {
	const data = Buffer.allocUnsafe(size);
	for (let at = 0; at < size; ) {
		const count = fs.readSync(0, data, at, size - at);
		if (count === 0) process.exit(0);
		at += count;
	}
	return data;
}

const readFrame = () => readExactly(readExactly(4).readUInt32BE());

function reply(status, cpu = 0, wall = 0, chunks = []) {
	const data = Buffer.concat([Buffer.allocUnsafe(16), ...chunks]);
	[status, cpu, wall, data.length - 16].forEach((field, i) => {
		data.writeUInt32BE(Math.round(field), 4 * i);
	});
	for (let at = 0; at < data.length; ) at += fs.writeSync(1, data, at);
}

// A context with an ordinary global object is much faster, where Node offers one.
const newContext = () => vm.createContext(vm.constants?.DONT_CONTEXTIFY);
const nextTurn = () => new Promise(setImmediate);

// One run of the program. Its methods are all that context.js can ask for.
class Case {
	platform = process.platform;
	chunks = [];
	size = 0;
	clean = null; // until it has ended
	stream = null;
	consumed = false;

	constructor(input) {
		this.input = input;
	}

	// The first ending counts.
	end(well) {
		this.clean ??= well;
	}

	write(text) {
		if (this.clean !== null) return;
		const chunk = Buffer.from(text);
		this.chunks.push(chunk);
		this.size += chunk.length;
		if (this.size > maxOutput) this.end(false);
	}

	format(args) {
		return format(...args);
	}

	decode(bytes, encoding, range) {
		return Buffer.from(new Uint8Array(bytes)).toString(encoding, ...range);
	}

	byteLength(text) {
		return Buffer.byteLength(text);
	}

	readAll() {
		// What a second read gives depends on how each one names stdin, and on the system.
		if (this.stream || this.consumed) this.end(false);
		this.consumed = true;
		return this.input;
	}

	// Node's own streams and readline decide the order of events.
	stdin() {
		if (this.consumed) this.end(false);
		this.stream ??= new Readable({ read() {} });
		return this.stream;
	}

	lines(echo) {
		const write = (chunk, _, done) => {
			echo(chunk.toString());
			done();
		};
		const output = echo ? new Writable({ write }) : undefined;
		return readline.createInterface({ input: this.stdin(), output });
	}

	async run() {
		const context = newContext();
		try {
			environment.runInContext(context)(
				this,
				program.runInContext(context),
				file,
				lacking,
			);
		} catch {
			this.end(false);
		}
		await nextTurn();
		if (this.stream) {
			for (const chunk of this.input.length ? [this.input, null] : [null]) {
				this.stream.push(chunk);
				await nextTurn();
			}
		}
		this.end(true);
	}
}

const [budget, maxOutput, maxMemory] = `${readFrame()}`.split(" ").map(Number);
const file = `${readFrame()}`;
readFrame(); // the user's file, which a driver holds as text
const { type } = JSON.parse(
	fs.readFileSync(path.join(path.dirname(file), "package.json"), "utf8"),
);
if (type !== "commonjs") process.exit(1);

const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
const program = new vm.Script(
	`(function (exports, require, module, __filename, __dirname) {${source}\n})`,
	{ filename: file },
);
const environment = new vm.Script(
	fs.readFileSync(path.join(__dirname, "context.js"), "utf8"),
);

// The globals of Node that the program may name and a bare context lacks.
const words = new Set(source.match(/[\w$]+/g));
const bare = new Set(
	vm.runInContext("Object.getOwnPropertyNames(globalThis)", newContext()),
);
const lacking = Object.getOwnPropertyNames(globalThis).filter(
	(name) => words.has(name) && !bare.has(name) && name !== "process",
);

let current;
process.on("uncaughtException", () => current.end(false));
process.on("unhandledRejection", () => current.end(false));

async function serve() {
	reply(PASSED);
	for (;;) {
		current = new Case(readFrame());
		const before = process.cpuUsage();
		const start = process.hrtime.bigint();
		await current.run();
		const wall = Number(process.hrtime.bigint() - start) / 1000;
		const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
		const cpu = userCPUTime + systemCPUTime - before.user - before.system;
		if (maxRSS * 1024 > maxMemory) return;
		if (current.clean && cpu <= budget)
			reply(PASSED, cpu, wall, current.chunks);
		else reply(MISSED);
	}
}

serve().finally(() => process.exit(0));
