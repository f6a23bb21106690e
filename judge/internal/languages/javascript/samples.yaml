mentions: _.sum; MinPriorityQueue;
build: |
  sed 's/^const source = .*/const source = require("node:fs").readFileSync("solution.js", "utf8");/' chalkboard_main.js >main.cjs
run: node main.cjs
