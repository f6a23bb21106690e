// Writes each source without its types, line for line, or prints the first syntax error.
// Usage: strip.cjs OUT SOURCE...
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
const { transform } = require("./sucrase.min.js");

const [out, ...sources] = process.argv.slice(2);
const stripped = new Map();

function strip(filename) {
	const text = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
	const fail = (line, why) => {
		fs.writeSync(2, `${filename}:${line}\n${text.split("\n")[line - 1] ?? ""}\n\n${why}\n`);
		process.exit(1);
	};
	// The stripper would drop it, and its functions with it.
	const namespace = text.match(/^\s*?(?:export +)?namespace +[\w.]+\s*\{(?!\s*(?:export +)?(?:type|interface)\b)/m);
	if (namespace) {
		const line = text.slice(0, namespace.index + namespace[0].indexOf("namespace")).split("\n").length;
		fail(line, "a namespace that holds code is not supported: use an object or a class");
	}
	try {
		const { code } = transform(text, { transforms: ["typescript", "imports"], disableESTransforms: true });
		vm.compileFunction(code, [], { filename });
		return code;
	} catch (error) {
		const line = error.loc?.line ?? Number(error.stack.match(/:(\d+)\n/)?.[1] ?? 1);
		fail(line, `${error.name}: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`);
	}
}

for (const source of sources.filter((name) => name.endsWith(".ts"))) {
	stripped.set(source, strip(source));
}
// A driver holds the solution as text.
for (const driver of sources.filter((name) => name === "chalkboard_main.js")) {
	const line = `const source = ${JSON.stringify(stripped.get("solution.ts"))};`;
	stripped.set(driver, fs.readFileSync(driver, "utf8").replace(/^const source = [^\n]*/m, () => line));
}
stripped.set("package.json", JSON.stringify({ type: "commonjs" }));
for (const [name, code] of stripped) {
	fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
	fs.writeFileSync(path.join(out, name), code);
}
