// What the engine asks of its process, apart from files. This is the plain way, in which a read
// blocks the thread. interactive.ts has the other.
import fs from "node:fs";
import { codeOf } from "./errors";

export interface Host {
  /** Waits for standard input, and gives the number of bytes read. */
  read(into: Uint8Array): number;
  /** Whether standard input has bytes, or has ended, within this time. */
  hasInput(milliseconds: number): boolean;
  /** Writes to a terminal on Windows, which takes text and not bytes. */
  show(descriptor: number, text: string): void;
  /** The terminal's width, or 0. */
  columns(): number;
  /** The engine has a handler for this signal, or no longer has one. */
  handle(signal: number, handler?: () => void): void;
  /** The engine is about to do what a signal must not cut short. */
  holdSignals(): void;
}

/** Retries while a descriptor that another program has made non-blocking is not ready. */
export function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") {
        throw error;
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function readBytes(descriptor: number, into: Uint8Array, position: number | null): number {
  try {
    return patiently(() => fs.readSync(descriptor, into, 0, into.length, position));
  } catch (error) {
    if (codeOf(error) === "EOF") {
      return 0; // A pipe ends so on Windows.
    }
    throw error;
  }
}

/** It is loaded late, because few runs need it and it takes a tenth of the time to start. */
export function isTerminal(descriptor: number): boolean {
  const status = fs.fstatSync(descriptor);
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const tty = () => require("node:tty") as typeof import("node:tty");
  return !status.isFile() && !status.isFIFO() && tty().isatty(descriptor);
}

export const plainHost: Host = {
  read: (into) => readBytes(0, into, null),
  hasInput: () => true,
  show: (descriptor, text) => (descriptor === 1 ? process.stdout : process.stderr).write(text),
  columns: () => (isTerminal(1) ? process.stdout.columns : 0),
  handle: () => undefined,
  holdSignals: () => undefined,
};

/** Ends the process as the signal itself would have. */
export function dieOf(signal: NodeJS.Signals): void {
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}
