// The engine's open files. Node cannot seek or duplicate a descriptor, so this table does both.
import fs from "node:fs";
import { fail } from "./errors";
import { type Host, isTerminal, patiently, readBytes } from "./host";
import { IS_WINDOWS } from "./paths";

const STANDARD_COUNT = 3;

/** The flags of the engine's `open`. Node's have other values on each system. */
const FLAGS = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024 };
const O_DIRECTORY = 65536;

interface OpenFile {
  /** Node's descriptor. A folder has none, but the names that are still to be listed. */
  system: number;
  names?: Buffer[];
  /** Where the next read starts. It is null for a pipe, a device and the standard streams. */
  position: number | null;
}

export class Descriptors {
  private readonly files: (OpenFile | undefined)[] =
    Array.from({ length: STANDARD_COUNT }, (_, system) => ({ system, position: null }));
  private readonly consoles: (InstanceType<typeof TextDecoder> | undefined)[] = [];

  constructor(private readonly host: Host) {
    for (const descriptor of IS_WINDOWS ? [1, 2] : []) {
      this.consoles[descriptor] = isTerminal(descriptor) ? new TextDecoder() : undefined;
    }
  }

  at(descriptor: number): OpenFile {
    return this.files[descriptor] ?? fail("EBADF");
  }

  add(file: OpenFile): number {
    const free = this.files.indexOf(undefined, STANDARD_COUNT);
    const descriptor = free < 0 ? this.files.length : free;
    this.files[descriptor] = file;
    return descriptor;
  }

  open(path: fs.PathLike, flags: number, mode: number): number {
    if (flags & O_DIRECTORY) {
      return this.add({ system: -1, names: fs.readdirSync(path, "buffer"), position: null });
    }
    let own = 0;
    for (const [name, flag] of Object.entries(FLAGS)) {
      own |= flags & flag ? fs.constants[name as keyof typeof FLAGS] : 0;
    }
    const system = fs.openSync(path, own, flags & FLAGS.O_CREAT ? mode : undefined);
    const status = fs.fstatSync(system);
    // The engine's streams would take a failed read for the end of the file.
    if (status.isDirectory()) {
      fs.closeSync(system);
      fail("EISDIR");
    }
    return this.add({ system, position: status.isFile() ? 0 : null });
  }

  /** Makes a descriptor stand for another file, or for none. */
  replace(descriptor: number, file?: OpenFile): void {
    const old = this.at(descriptor);
    this.files[descriptor] = file;
    if (old.system >= STANDARD_COUNT && !this.files.includes(old)) {
      fs.closeSync(old.system);
    }
  }

  read(descriptor: number, into: Uint8Array): number {
    const file = this.at(descriptor);
    const count = file.system === 0 ? this.host.read(into)
      : readBytes(file.system, into, file.position);
    if (file.position !== null) {
      file.position += count;
    }
    return count;
  }

  /** janken writes only in order, so the system's own position serves. */
  write(descriptor: number, bytes: Uint8Array): number {
    const { system } = this.at(descriptor);
    const decoder = this.consoles[system];
    if (decoder === undefined) {
      return patiently(() => fs.writeSync(system, bytes));
    }
    this.host.show(system, decoder.decode(bytes, { stream: true }));
    return bytes.length;
  }

  /** `whence` is 0 for the start, 1 for the position, and 2 for the end. */
  seek(descriptor: number, offset: number, whence: number): number {
    const file = this.at(descriptor);
    const from = [0, file.position ?? fail("ESPIPE"), fs.fstatSync(file.system).size][whence];
    return (file.position = from + offset >= 0 ? from + offset : fail("EINVAL"));
  }
}
