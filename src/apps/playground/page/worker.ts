// Runs janken off the page's thread. The first message is the compiled module, and each later one
// a job, which gets one reply.
import start from "built:engine";
import { answer } from "../../engine/answer";

export interface Order {
  request: object;
  bytes: Uint8Array;
}

/** A reply is null if the engine broke down, and this worker is of no more use. */
export type { Reply } from "../../engine/answer";

onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const started = start({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  onmessage = ({ data: { request, bytes } }: MessageEvent<Order>) => {
    started
      .then((engine) => postMessage(answer(engine, request, bytes)))
      .catch(() => postMessage(null));
  };
};
