// Runs a script behind pipes of Windows' own. Under Wine, Node cannot wait on a pipe of Linux.
const fs = require("node:fs");

const child = require("node:child_process").spawn(process.execPath, process.argv.slice(2));
fs.createReadStream("", { fd: 0 })
  .on("data", (bytes) => child.stdin.write(bytes))
  .on("error", () => undefined)
  .on("close", () => child.stdin.end());
child.stdout.on("data", (bytes) => fs.writeSync(1, bytes));
child.stderr.on("data", (bytes) => fs.writeSync(2, bytes));
child.on("close", (status) => process.exit(status));
