// Makes Node pass for one on Windows. Under the folder $DISKS, `c` and `d` are drives, and
// `unc/HOST/SHARE` is a share. The current folder is C:\work.
const fs = require("node:fs");
const { win32 } = require("node:path");

const disks = fs.realpathSync(process.env.DISKS);

function onDisk(path) {
  if (String(path).includes("node_modules")) {
    return path;
  }
  const whole = win32.resolve("C:\\work", String(path));
  const rest = whole.replace(/^\\\\/, "unc\\").replace(/^(.):/, (_, drive) => drive.toLowerCase());
  return `${disks}/${rest.replaceAll("\\", "/")}`;
}

function asWindows(path) {
  const rest = path.slice(disks.length + 1).replaceAll("/", "\\");
  return rest.startsWith("unc") ? `\\${rest.slice(3)}` : `${rest[0].toUpperCase()}:\\${rest.slice(2)}`;
}

for (const name of ["access", "lstat", "open", "readdir", "stat", "unlink"]) {
  const real = fs[`${name}Sync`];
  fs[`${name}Sync`] = (path, ...rest) => real(onDisk(path), ...rest);
}
const { renameSync, realpathSync: { native } } = fs;
fs.renameSync = (from, to) => renameSync(onDisk(from), onDisk(to));
fs.realpathSync.native = (path) => Buffer.from(asWindows(native(onDisk(path))));
process.cwd = () => "C:\\work";
Object.defineProperty(process, "platform", { value: "win32" });
