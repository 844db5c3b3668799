// Starts the engine on Node's own functions. Emscripten's JavaScript is not used: it takes every
// stream for a terminal, cannot wait for input, and knows no Windows paths.
import fs from "node:fs";
import { join } from "node:path";
import { copyIn } from "../engine/answer";
import { errnoOf } from "./errors";
import { fileCalls } from "./file_calls";
import type { Host } from "./host";
import { type Calls, type Exports, Memory } from "./memory";
import { IS_WINDOWS } from "./paths";
import { processCalls } from "./process_calls";

/** A failed system call gives its error's number negated, and one of WASI gives it as it is. */
function withErrno(sign: number, calls: Calls): Calls {
  const guarded = (call: Calls[string]) => (...values: never[]) => {
    try {
      return call(...values) ?? 0;
    } catch (error) {
      return sign * errnoOf(error);
    }
  };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, guarded(call)]));
}

export function engineBytes(): Uint8Array<ArrayBuffer> {
  return fs.readFileSync(join(__dirname, "janken.wasm")) as Uint8Array<ArrayBuffer>;
}

export function startEngine(module: WebAssembly.Module, host: Host): Memory {
  const memory = new Memory();
  const [files, others] = [fileCalls(memory, host), processCalls(memory, host)];
  memory.exports = new WebAssembly.Instance(module, {
    env: withErrno(-1, { ...files.system, ...others.system }),
    wasi_snapshot_preview1: withErrno(1, { ...files.wasi, ...others.wasi }),
  }).exports as unknown as Exports;
  memory.exports.__wasm_call_ctors();
  if (IS_WINDOWS) {
    memory.exports.use_windows_paths();
  }
  return memory;
}

/** Runs the command on this thread, and gives its exit status. */
export function runCommand(words: string[], host: Host): number {
  const engine = startEngine(new WebAssembly.Module(engineBytes()), host);
  const list = Uint32Array.from(["janken", ...words], (word) => copyIn(engine, Buffer.from(word)));
  return engine.exports.run_command(list.length, copyIn(engine, new Uint8Array(list.buffer)));
}
