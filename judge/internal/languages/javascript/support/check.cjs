// Prints the first syntax error in the sources, and writes the package.json
// that tells Node whether the entry file is a module.
// Usage: check.cjs OUT MAIN SOURCE...
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const vm = require("node:vm");

const [out, main, ...sources] = process.argv.slice(2);
const moduleSyntax =
	/import statement|'export'|import\.meta|await is only valid/;

function attempt(parse) {
	try {
		parse();
		return null;
	} catch (error) {
		return error;
	}
}

function fail(text) {
	fs.writeSync(2, `${text.replace(/\n+ {4}at [\s\S]*/, "")}\n`);
	process.exit(1);
}

function kindOf(filename) {
	const text = fs.readFileSync(filename, "utf8");
	if (!filename.endsWith(".mjs")) {
		const names = ["exports", "require", "module", "__filename", "__dirname"];
		const error = attempt(() => vm.compileFunction(text, names, { filename }));
		if (!error) return "commonjs";
		if (filename.endsWith(".cjs")) fail(error.stack);
		if (!attempt(() => new vm.SourceTextModule(text))) return "module";
		if (!moduleSyntax.test(error.message)) fail(error.stack);
	}
	const error = attempt(() => new vm.SourceTextModule(text));
	if (!error) return "module";
	// That error has no line number; Node's own check prints one.
	const check = spawnSync(
		process.execPath,
		["--input-type=module", "--check"],
		{ input: text, encoding: "utf8" },
	);
	fail(
		check.stderr
			? check.stderr.replace(/^\S*\[stdin\]/, filename)
			: `${filename}: ${error}`,
	);
}

for (const source of sources) {
	const type = kindOf(source);
	if (source === main)
		fs.writeFileSync(`${out}/package.json`, JSON.stringify({ type }));
}
