support: {strip.cjs: strip.cjs, sucrase.min.js: sucrase.min.js}
build: node strip.cjs out solution.ts chalkboard_main.js
run: node out/chalkboard_main.js
