// Runs a solution on input.txt, under the name of the user's own file.
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

const read = (name) => fs.readFileSync(path.join(__dirname, name), "utf8");
const stepping = process.argv.includes("--stop");

function compile(text, name) {
	const module = new Module(name);
	module.filename = name;
	process.mainModule = module;
	module._compile(text, name, "commonjs");
}

// Stops once, at the first statement of whichever function is called first.
function stopIn(target, names) {
	const members = names.flatMap((name) => [target?.[name], target?.prototype?.[name]]);
	const isHolder = typeof target !== "function" || (members.some(Boolean) && !names.includes(target.name));
	const session = new (require("node:inspector").Session)();
	session.connect();
	session.post("Debugger.enable");
	session.once("Debugger.paused", () => session.post("Debugger.disable"));
	for (const each of [isHolder ? null : target, ...members].filter(Boolean)) {
		globalThis.chalkboardStop = each;
		session.post("Runtime.evaluate", { expression: "chalkboardStop" }, (_, found) =>
			session.post("Debugger.setBreakpointOnFunctionCall", { objectId: found.result.objectId }),
		);
	}
}

function runFunction({ file, code, driver, names }) {
	// A file may try its own function as it loads, which is not the case.
	globalThis.chalkboardWatch = (load) => (wanted) => {
		const found = load(wanted);
		if (stepping) stopIn(found[0], names);
		return found;
	};
	const text = read(driver)
		.replace(/^const sourceName = .*/m, () => `const sourceName = ${JSON.stringify(pathToFileURL(file).href)};`)
		.replace(/^const source = [^\n]*/m, () => `const source = ${JSON.stringify(read(code))};`);
	compile(`load = chalkboardWatch(load); ${text}`, path.join(__dirname, driver));
}

function runProgram({ file, code }) {
	const text = (stepping ? "debugger; " : "") + read(code).replace(/^#!/, "//");
	if (JSON.parse(read("out/package.json")).type !== "module") return compile(text, file);
	const copy = path.join(__dirname, "out/program.mjs");
	fs.writeFileSync(copy, `${text}\n//# sourceURL=${pathToFileURL(file).href}`);
	return import(pathToFileURL(copy).href);
}

exports.main = (solution) => {
	fs.closeSync(0);
	fs.openSync(path.join(__dirname, "input.txt"), "r"); // the lowest free number
	return solution.driver ? runFunction(solution) : runProgram(solution);
};
