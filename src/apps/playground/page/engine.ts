// janken in a worker. A job that takes too long, or that nobody wants any more, is ended by ending
// its worker, so nothing can hang the page.
import gzipped from "built:wasm";
import workerSource from "built:worker";
import { gunzip } from "./gzip";
import type { Jobs, Message, Offer, Option } from "./jobs";
import { worded } from "./options";
import type { Order, Reply } from "./worker";

// A page opened from a file may fetch nothing, and may start a worker only from a blob.
const compiled = (async () => WebAssembly.compile(await gunzip(gzipped)))();
const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** An unwanted job gets this long to finish, which is cheaper than starting another worker. */
const GRACE_MS = 200;

const USE_THE_COMMAND = "The janken command can work on larger games.";

/** Why a job has no answer. If it is a question, `offers` are the ways to answer it. */
export class JobError extends Error {
  /** The options that the message speaks of. */
  readonly named: Option[];

  constructor(job: string, message: Message, readonly offers: Offer[]) {
    super(worded(job, message));
    this.named = message.filter((part) => typeof part !== "string");
  }
}

/** One worker, and the jobs that wait for it. */
class Lane {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly mostSeconds: number) {}

  /** Rejects with an error whose message is for the user, or else with `signal`'s reason. */
  ask<Name extends keyof Jobs>(
    job: Name,
    file: { name: string; text: string | Uint8Array },
    request: Jobs[Name]["request"],
    signal?: AbortSignal,
  ): Promise<Jobs[Name]["answer"]> {
    const answer = this.queue.then(async () => {
      const module = await compiled;
      signal?.throwIfAborted();
      const bytes = typeof file.text === "string" ? new TextEncoder().encode(file.text) : file.text;
      const order = { request: { ...request, job, name: file.name }, bytes };
      const reply = await this.run(module, order, signal);
      signal?.throwIfAborted();
      if ("error" in reply) {
        throw new JobError(job, reply.error, reply.offers);
      }
      return reply.answer as Jobs[Name]["answer"];
    });
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private run(module: WebAssembly.Module, order: Order, signal?: AbortSignal) {
    if (this.worker === undefined) {
      this.worker = new Worker(workerAddress);
      this.worker.postMessage(module);
    }
    const worker = this.worker;
    return new Promise<NonNullable<Reply>>((resolve) => {
      const timers: number[] = [];
      const finish = (reply: NonNullable<Reply>) => {
        timers.forEach(clearTimeout);
        signal?.removeEventListener("abort", giveGrace);
        resolve(reply);
      };
      const end = (error: string) => {
        worker.terminate();
        this.worker = undefined;
        finish({ error: [error], offers: [] });
      };
      const giveGrace = () => timers.push(setTimeout(end, GRACE_MS, "Stopped."));
      const tooSlow = `This was stopped after ${this.mostSeconds} seconds. ${USE_THE_COMMAND}`;
      const tooLarge = `This needs more memory than the browser gives. ${USE_THE_COMMAND}`;
      timers.push(setTimeout(end, this.mostSeconds * 1000, tooSlow));
      signal?.addEventListener("abort", giveGrace);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => (data ? finish(data) : end(tooLarge));
      worker.onerror = () => end("janken could not start in this browser.");
      worker.postMessage(order);
    });
  }
}

// Typing never waits for the view, and neither waits for what a button started.
export const typing = new Lane(10);
export const viewing = new Lane(10);
export const tasks = new Lane(60);

/**
 * Gives a function that starts some work and calls off the work that it started before. A failure
 * goes to `report`, unless the work was called off.
 */
export function latest(report: (message: string) => void) {
  let controller = new AbortController();
  return (work: (signal: AbortSignal) => Promise<void> | void): void => {
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    (async () => work(signal))().catch((error: unknown) => {
      if (!signal.aborted) {
        report(error instanceof Error ? error.message : String(error));
      }
    });
  };
}
