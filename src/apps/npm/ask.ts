// The library's one engine, and its failures as exceptions.
import { answer } from "../engine/answer";
import type { Jobs, Message, Offer, Option, Rules } from "../engine/jobs";
import { engineBytes, startEngine } from "./engine";
import { plainHost } from "./host";
import type { Memory } from "./memory";

/** Options to add to a call, in camel case. A switch is `true`. */
type Offered = Record<string, string | true | string[]>;

/** Why a call has no answer. */
export class JankenError extends Error {
  override name = "JankenError";

  /** If the input can be read in several ways, `offers` has the options for each. */
  constructor(message: string, readonly offers: { options: Offered; effect: string }[] = []) {
    super(message);
  }
}

function offered(options: Option[]): Offered {
  const all: Offered = {};
  for (const { name, value } of options) {
    const key = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    all[key] = key in all ? ([all[key], value].flat() as string[]) : (value ?? true);
  }
  return all;
}

export function worded(message: Message): string {
  const word = (option: Option) => Object.entries(offered([option]))
    .map(([key, value]) => `\`${key}${value === true ? "" : `: ${JSON.stringify(value)}`}\``);
  return message.flatMap((part) => (typeof part === "string" ? part : word(part))).join("");
}

function errorOf(message: Message, offers: Offer[]): JankenError {
  const inCamelCase = ({ options, effect }: Offer) => ({ options: offered(options), effect });
  return new JankenError(worded(message), offers.map(inCamelCase));
}

let compiling: Promise<WebAssembly.Module> | undefined;
let compiled: WebAssembly.Module;
let engine: Memory | undefined;

/** Must have resolved before the first `ask`. */
export async function ready(): Promise<void> {
  compiled = await (compiling ??= WebAssembly.compile(engineBytes()));
}

export function ask<Name extends keyof Jobs>(
  job: Name,
  { text, ...file }: Omit<Rules, "text"> & { text: string | Uint8Array },
  request: Jobs[Name]["request"],
): Jobs[Name]["answer"] {
  const bytes = typeof text === "string" ? Buffer.from(text) : text;
  if (!ArrayBuffer.isView(bytes)) {
    throw new TypeError("expected a text or a Uint8Array");
  }
  // An engine that throws or runs out of memory is not used again.
  const running = engine ?? startEngine(compiled, plainHost);
  engine = undefined;
  const reply = answer(running, { ...request, ...file, job }, bytes);
  if (reply === null) {
    throw new JankenError("out of memory");
  }
  engine = running;
  if ("error" in reply) {
    throw errorOf(reply.error, reply.offers);
  }
  return reply.answer as Jobs[Name]["answer"];
}
