// The engine's system calls on files. engine/node.cpp checks the layouts that are written here.
import fs from "node:fs";
import { devNull } from "node:os";
import { Descriptors } from "./descriptors";
import { fail } from "./errors";
import { type Host, isTerminal, readBytes } from "./host";
import type { Calls, Memory } from "./memory";
import { fromWindows, IS_WINDOWS, toWindows } from "./paths";

const F_DUPFD_CLOEXEC = 1030;
const TIOCGWINSZ = 0x5413;
const CHARACTER_DEVICE = 2;
const DIRENT_BYTES = 280;
const PATH_MAX = 4096;
const EXACT = { bigint: true } as const;

/** On POSIX a path stays bytes, since a file's name need not be UTF-8. */
function systemPath(path: Buffer): fs.PathLike {
  const text = path.toString();
  return !IS_WINDOWS ? path : text === "/dev/null" ? devNull : toWindows(text);
}

function enginePath(path: Buffer): Buffer {
  const text = path.toString();
  return IS_WINDOWS && /^(.:|\\\\)/.test(text) ? Buffer.from(fromWindows(text)) : path;
}

export function fileCalls(memory: Memory, host: Host): { system: Calls; wasi: Calls } {
  const files = new Descriptors(host);
  const path = (address: number) => systemPath(memory.text(address));
  const own = (descriptor: number) => files.at(descriptor).system;

  const setPath = (address: number, size: number, found: Buffer) => {
    const bytes = enginePath(found);
    return bytes.length < size ? memory.setText(address, bytes) : fail("ERANGE");
  };

  const setStatus = (address: number, status: fs.BigIntStats) => {
    memory.span(address, 88).fill(0);
    const words = { dev: 0, mode: 12, nlink: 16, uid: 20, gid: 24 };
    for (const [name, offset] of Object.entries(words)) {
      memory.setWord(address + offset, Number(BigInt.asUintN(32, status[name as "dev"])));
    }
    memory.view.setBigUint64(address + 40, status.size, true);
    memory.view.setBigUint64(address + 80, status.ino, true);
  };

  /** Moves bytes for each buffer of a list, until one is not filled. */
  const transfer = (list: number, count: number, move: (bytes: Uint8Array) => number) => {
    let total = 0;
    for (let at = list; at < list + 8 * count; at += 8) {
      const bytes = memory.span(memory.word(at), memory.word(at + 4));
      const moved = bytes.length > 0 ? move(bytes) : 0;
      total += moved;
      if (moved < bytes.length) {
        break;
      }
    }
    return total;
  };

  const system: Calls = {
    __syscall_open: (name: number, flags: number, mode: number) =>
      files.open(path(name), flags, mode === 0 ? 0o666 : memory.word(mode)),
    __syscall_stat64: (name: number, to: number) => setStatus(to, fs.statSync(path(name), EXACT)),
    __syscall_lstat64: (name: number, to: number) => setStatus(to, fs.lstatSync(path(name), EXACT)),
    __syscall_fstat64: (file: number, to: number) => setStatus(to, fs.fstatSync(own(file), EXACT)),
    __syscall_faccessat: (_: number, name: number, mode: number) => fs.accessSync(path(name), mode),
    __syscall_rename: (from: number, to: number) => fs.renameSync(path(from), path(to)),
    __syscall_unlink: (name: number) => fs.unlinkSync(path(name)),
    __syscall_fchmod: (file: number, mode: number) => fs.fchmodSync(own(file), mode),
    __syscall_fchown32: (file: number, user: number, group: number) =>
      fs.fchownSync(own(file), user >>> 0, group >>> 0),
    __syscall_ftruncate64: (file: number, size: bigint) =>
      size < 0 ? fail("EINVAL") : fs.ftruncateSync(own(file), Number(size)),
    __syscall_getcwd: (to: number, size: number) => setPath(to, size, Buffer.from(process.cwd())),
    __syscall_readlink: (name: number, to: number, size: number) =>
      setPath(to, size, fs.readlinkSync(path(name), "buffer")) - 1,
    host_realpath: (name: number, to: number) =>
      setPath(to, PATH_MAX, fs.realpathSync.native(path(name), "buffer")),
    __syscall_getdents64(folder: number, to: number) {
      const name = files.at(folder).names?.pop();
      if (name === undefined) {
        return 0;
      }
      // A name of 255 characters on Windows may take three times as many bytes.
      const size = Math.max(DIRENT_BYTES, 20 + name.length);
      memory.span(to, size).fill(0);
      memory.view.setUint16(to + 16, size, true);
      memory.setText(to + 19, name);
      return size;
    },
    __syscall_dup3(from: number, to: number) {
      files.replace(to, files.at(from));
      return to;
    },
    // Node has no locks, and starts no program that could inherit a descriptor.
    __syscall_fcntl64: (file: number, order: number) =>
      order === F_DUPFD_CLOEXEC ? files.add(files.at(file)) : 0,
    __syscall_ioctl(file: number, order: number, values: number) {
      const columns = file === 1 && order === TIOCGWINSZ ? host.columns() : 0;
      memory.view.setUint16(memory.word(values) + 2, columns || fail("ENOTTY"), true);
    },
    // Only standard input is ever waited for.
    __syscall_poll: (_list: number, _count: number, milliseconds: number) =>
      Number(host.hasInput(milliseconds < 0 ? Infinity : milliseconds)),
  };

  const wasi: Calls = {
    fd_read: (file: number, list: number, count: number, done: number) =>
      memory.setWord(done, transfer(list, count, (bytes) => files.read(file, bytes))),
    fd_write: (file: number, list: number, count: number, done: number) =>
      memory.setWord(done, transfer(list, count, (bytes) => files.write(file, bytes))),
    fd_pread: (file: number, list: number, _count: number, offset: bigint, done: number) =>
      memory.setWord(done, transfer(list, 1, (to) => readBytes(own(file), to, Number(offset)))),
    fd_seek: (file: number, offset: bigint, whence: number, to: number) =>
      memory.view.setBigUint64(to, BigInt(files.seek(file, Number(offset), whence)), true),
    fd_sync: (file: number) => fs.fsyncSync(own(file)),
    fd_close: (file: number) => files.replace(file),
    fd_fdstat_get: (file: number, to: number) =>
      memory.view.setUint8(to, isTerminal(own(file)) ? CHARACTER_DEVICE : 0),
  };
  return { system, wasi };
}
