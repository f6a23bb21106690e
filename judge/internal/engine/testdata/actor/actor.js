const act = require("node:fs").readFileSync(0, "utf8").trim();
const kept = [];
if (act === "RE") kept[1].pop();
while (act === "TLE") {}
while (act === "MLE" && kept.length < 1024) kept.push(new Array(1 << 17).fill(1));
while (act === "OLE") console.log("x".repeat(999));
console.log(act);
