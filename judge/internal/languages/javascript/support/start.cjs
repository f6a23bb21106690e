// Loaded before the program. Node queues what a full pipe will not take, so
// process.exit() would lose output, and endless output would fill the memory.
for (const name of ["stdout", "stderr"]) {
	const original = Object.getOwnPropertyDescriptor(process, name);
	Object.defineProperty(process, name, {
		...original,
		get() {
			Object.defineProperty(process, name, original);
			process[name]._handle?.setBlocking?.(true);
			return process[name];
		},
	});
}

// A TypeScript file has lost its types by now, and a newer Node would strip them again.
require.extensions[".ts"] = (module, file) =>
	module._compile(require("node:fs").readFileSync(file, "utf8"), file, "commonjs");
