#!/usr/bin/env node
// The `janken` command.
import { runCommand } from "./engine";
import { dieOf, plainHost } from "./host";

/* eslint-disable @typescript-eslint/no-require-imports -- Few runs need these slow modules. */
const interactive = () => require("./interactive") as typeof import("./interactive");
const v8 = () => require("node:v8") as typeof import("node:v8");

const INTERACTIVE = ["play", "lsp"];
const ENDING_SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

/**
 * Node calls a listener only once the engine has returned. So from the first file that is replaced,
 * a signal waits for the end of the command.
 */
function holdSignals(): void {
  for (const name of ENDING_SIGNALS.filter((each) => process.listenerCount(each) === 0)) {
    process.on(name, dieOf);
  }
}

function main(words: string[]): void {
  // Node 18 would compile the whole engine first.
  if (parseInt(process.versions.node) < 20) {
    v8().setFlagsFromString("--wasm-lazy-compilation");
  }
  // Only `--color` and its value may stand before the command's name.
  const name = words[words[0] === "--color" ? 2 : Number(words[0]?.startsWith("--color="))];
  if (INTERACTIVE.includes(name)) {
    interactive().superviseWorker(words);
  } else {
    const status = runCommand(words, { ...plainHost, holdSignals });
    setImmediate(() => process.exit(status));
  }
}

main(process.argv.slice(2));
