// `play` ends its game at Ctrl-C, and `lsp` waits for input only so long. A thread that is blocked
// in a read can do neither. So the engine runs in a worker, and the main thread posts it events.
import { constants } from "node:os";
import { join } from "node:path";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker, workerData }
  from "node:worker_threads";
import { runCommand } from "./engine";
import { dieOf, type Host, plainHost } from "./host";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** The time that a handler has to end the process, as in cli/play_input.cpp. */
const GRACE_MS = 2000;

const HANDOVER_MS = 5;

/** To the worker: a signal, or bytes of input. No bytes mean its end. */
type Event = number | Uint8Array;

/** To the main thread. */
type Request = "read" | { signal: number; isHandled: boolean } | { to: number; text: string };

interface Link {
  words: string[];
  columns: number;
  port: MessagePort;
  /** Its one number counts the events that were posted. */
  posted: Int32Array;
}

export function superviseWorker(words: string[]): void {
  const { port1: port, port2 } = new MessageChannel();
  const posted = new Int32Array(new SharedArrayBuffer(4));
  const link: Link = { words, columns: plainHost.columns(), port: port2, posted };
  const post = (event: Event) => {
    port.postMessage(event);
    Atomics.add(posted, 0, 1);
    Atomics.notify(posted, 0);
  };

  let input: NodeJS.ReadStream | undefined;
  const end = () => post(new Uint8Array());
  const openInput = () => process.stdin.on("end", end).on("error", end).on("data", (bytes) => {
    process.stdin.pause();
    post(Uint8Array.from(bytes));
  });

  const handled = new Set<number>();
  const serve = (request: Request) => {
    if (request === "read") {
      (input ??= openInput()).resume();
    } else if ("text" in request) {
      plainHost.show(request.to, request.text);
    } else {
      handled[request.isHandled ? "add" : "delete"](request.signal);
    }
  };
  const serveWaiting = () => {
    for (let next; (next = receiveMessageOnPort(port)); ) {
      serve(next.message as Request);
    }
  };
  port.on("message", serve);

  for (const name of SIGNALS) {
    process.on(name, () => {
      serveWaiting();
      if (handled.delete(constants.signals[name])) {
        post(constants.signals[name]);
        setTimeout(dieOf, GRACE_MS, name);
      } else {
        dieOf(name);
      }
    });
  }

  // With streams of its own, the worker does not make Node set ours to non-blocking.
  const options = { workerData: link, transferList: [port2], stdout: true, stderr: true };
  new Worker(join(__dirname, "worker.js"), options).on("exit", (status) => {
    serveWaiting();
    process.exit(status);
  });
}

class WorkerHost implements Host {
  private readonly handlers = new Map<number, (() => void) | undefined>();
  private input: Uint8Array = new Uint8Array();
  private hasEnded = false;
  private hasAsked = false;

  constructor(private readonly link: Link) {}

  private ask(request: Request): void {
    this.link.port.postMessage(request);
  }

  private takeEvents(): void {
    for (let next; (next = receiveMessageOnPort(this.link.port)); ) {
      const event = next.message as Event;
      if (typeof event === "number") {
        this.handlers.get(event)?.();
        this.hasEnded = true; // The one handler ends the input.
      } else {
        this.input = Buffer.concat([this.input, event]);
        this.hasEnded ||= event.length === 0;
        this.hasAsked = false;
      }
    }
  }

  hasInput(milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    for (;;) {
      const seen = Atomics.load(this.link.posted, 0);
      this.takeEvents();
      if (this.input.length > 0 || this.hasEnded) {
        return true;
      }
      if (!this.hasAsked) {
        this.hasAsked = true;
        this.ask("read");
      }
      // The other thread needs a moment to hand over what is already waiting.
      const left = Math.max(deadline - performance.now(), HANDOVER_MS);
      if (Atomics.wait(this.link.posted, 0, seen, left) === "timed-out") {
        return false;
      }
    }
  }

  read(into: Uint8Array): number {
    this.hasInput(Infinity);
    const bytes = this.input.subarray(0, into.length);
    into.set(bytes);
    this.input = this.input.subarray(bytes.length);
    return bytes.length;
  }

  show = (to: number, text: string) => this.ask({ to, text });
  columns = () => this.link.columns;
  holdSignals = () => undefined; // Neither command replaces a file.

  handle(signal: number, handler?: () => void): void {
    this.handlers.set(signal, handler);
    this.ask({ signal, isHandled: handler !== undefined });
  }
}

export function runInWorker(): never {
  const link = workerData as Link;
  process.exit(runCommand(link.words, new WorkerHost(link)));
}
