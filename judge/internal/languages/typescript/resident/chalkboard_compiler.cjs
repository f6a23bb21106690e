// The stripper, kept loaded. See resident.go.
const compile = require("./.judge/strip.cjs");

let pending = Buffer.alloc(0);
process.stdin.on("data", (more) => {
	pending = Buffer.concat([pending, more]);
	if (pending.length < 4 || pending.length < 4 + pending.readUInt32BE(0)) return;
	const command = pending.toString("utf8", 4).split("\0");
	pending = Buffer.alloc(0);
	const [exit, said] = compile(command.slice(command.indexOf(".judge/strip.cjs") + 1));
	const header = Buffer.alloc(8);
	header.writeUInt32BE(exit, 0);
	header.writeUInt32BE(Buffer.byteLength(said), 4);
	process.stdout.write(Buffer.concat([header, Buffer.from(said)]));
});
