// Runs janken off the page's thread. The first message is the compiled module, and each later one
// a job, which gets one reply.
import start, { type Engine } from "built:engine";
import type { Message, Offer } from "./jobs";

export interface Order {
  request: object;
  bytes: Uint8Array;
}

/** Null if the engine broke down, and this worker is of no more use. */
export type Reply = { answer: unknown } | { error: Message; offers: Offer[] } | null;

function copyIn(engine: Engine, bytes: Uint8Array): number {
  const address = engine._malloc(bytes.length + 1);
  engine.HEAPU8.set(bytes, address);
  engine.HEAPU8[address + bytes.length] = 0;
  return address;
}

function answer(engine: Engine, { request, bytes }: Order): Reply {
  const json = copyIn(engine, new TextEncoder().encode(JSON.stringify(request)));
  const file = copyIn(engine, bytes);
  const begin = engine._answer(json, file, bytes.length);
  engine._free(json);
  engine._free(file);
  const reply = engine.HEAPU8.subarray(begin, engine.HEAPU8.indexOf(0, begin));
  return JSON.parse(new TextDecoder().decode(reply)) as Reply;
}

onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const started = start({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  onmessage = ({ data: order }: MessageEvent<Order>) => {
    started.then((engine) => postMessage(answer(engine, order))).catch(() => postMessage(null));
  };
};
