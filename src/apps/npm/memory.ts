// The engine's memory and functions, as JavaScript sees them.
import { bytesAt, type JobRunner } from "../engine/answer";

/** As engine/CMakeLists.txt lists them. */
export interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  malloc(size: number): number;
  free(address: number): void;
  answer(request: number, bytes: number, size: number): number;
  use_windows_paths(): void;
  run_command(count: number, words: number): number;
}

export class Memory implements JobRunner {
  /** Set once the engine is made, which needs the calls that use this memory. */
  exports!: Exports;

  get HEAPU8(): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer);
  }

  get view(): DataView {
    return new DataView(this.exports.memory.buffer);
  }

  _malloc = (size: number) => this.exports.malloc(size);
  _free = (address: number) => this.exports.free(address);
  _answer = (json: number, bytes: number, size: number) => this.exports.answer(json, bytes, size);

  word(address: number): number {
    return this.view.getUint32(address, true);
  }

  setWord(address: number, value: number): void {
    this.view.setUint32(address, value, true);
  }

  span(address: number, size: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, size);
  }

  text(address: number): Buffer {
    return Buffer.from(bytesAt(this, address));
  }

  /** Writes the bytes and a closing zero, and gives their size with it. */
  setText(address: number, bytes: Uint8Array): number {
    this.HEAPU8.set(Buffer.concat([bytes, Buffer.of(0)]), address);
    return bytes.length + 1;
  }
}

/** Functions that the engine imports. Each gives a number, or nothing for 0, or throws. */
export type Calls = Record<string, (...values: never[]) => number | void>;
