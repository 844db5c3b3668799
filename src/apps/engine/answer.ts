// Passes one job to the engine, in a browser or under Node.
import type { Message, Offer } from "./jobs";

/** What both links of the engine export. */
export interface JobRunner {
  /** The engine's memory. It is a new array after the memory has grown. */
  readonly HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _answer(request: number, bytes: number, size: number): number;
}

/** Null if memory ran out. */
export type Reply = { answer: unknown } | { error: Message; offers: Offer[] } | null;

/** Copies the bytes and a closing zero into the engine's memory. */
export function copyIn(engine: JobRunner, bytes: Uint8Array): number {
  const address = engine._malloc(bytes.length + 1);
  if (address === 0) {
    throw new RangeError("out of memory");
  }
  engine.HEAPU8.set(bytes, address);
  engine.HEAPU8[address + bytes.length] = 0;
  return address;
}

/** The bytes from an address up to the next zero. */
export function bytesAt(engine: JobRunner, address: number): Uint8Array {
  return engine.HEAPU8.subarray(address, engine.HEAPU8.indexOf(0, address));
}

export function answer(engine: JobRunner, request: object, bytes: Uint8Array): Reply {
  const json = copyIn(engine, new TextEncoder().encode(JSON.stringify(request)));
  const file = copyIn(engine, bytes);
  const reply = engine._answer(json, file, bytes.length);
  engine._free(json);
  engine._free(file);
  return JSON.parse(new TextDecoder().decode(bytesAt(engine, reply))) as Reply;
}
