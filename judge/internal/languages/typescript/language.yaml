extends: javascript
name: TypeScript
aliases: [ts]
extensions: [.ts]
kin: javascript
compile: "{tool} --no-warnings {flags} .judge/strip.cjs {out} {sources}"
support: [strip.cjs, sucrase.min.js, start.cjs]
resident: {files: [chalkboard_compiler.cjs]}
keeps: []
editor: {mode: typescript}
