const fs = require("node:fs");

const n = Number(fs.readFileSync(0, "utf8"));
console.log(n % 2 === 0 ? "true" : "false");
