// janken for JavaScript. docs/reference/javascript.md is its manual.
import type { Options, Problem, Rules } from "../engine/jobs";
import type { Balancing, Difference, Estimate } from "../engine/reports";
import { ask, JankenError, ready, worded } from "./ask";
import { Game } from "./game";

export type { AnalyzeRequest as AnalyzeOptions, Problem } from "../engine/jobs";
export type { Analysis, Balancing, Difference, Estimate } from "../engine/reports";
export type { Game, Hand, Outcome } from "./game";
export { JankenError };

/** The contents of a file. Bytes are decoded as the command decodes them. */
export type Contents = string | Uint8Array;

export interface LoadResult {
  /** Absent exactly when one of the problems is an error. */
  game: Game | undefined;
  /** The errors and warnings. */
  problems: Problem[];
  notes: Problem[];
}

/** A game, a result of loading even if it has no game, or a ruleset's YAML. */
export type Ruleset = Game | LoadResult | Contents;

const NO_FILES = { name: "<text>", files: {} };
const rulesOfResult = new WeakMap<object, Rules>();

function rulesOf(ruleset: Ruleset): Rules {
  if (ruleset instanceof Game) {
    return ruleset.rules;
  }
  return rulesOfResult.get(ruleset as LoadResult) ??
    { ...NO_FILES, text: ask("decode", { name: "", text: ruleset as Contents }, {}).text };
}

function unreadable(file: string, message: string): Problem {
  return {
    code: "unreadable", severity: "error", message, file,
    line: 0, column: 0, end_line: 0, end_column: 0,
    label: "", details: [], help: "", notes: [], edits: [], safe: false,
  };
}

async function loadFrom(
  from: "name" | "path" | "bytes",
  file: { name: string; text: Contents },
): Promise<LoadResult> {
  await ready();
  try {
    const { diagnostics, rules, table } = ask("load", file, { from });
    const result = {
      game: table === null ? undefined : new Game(rules, table),
      problems: diagnostics.filter(({ severity }) => severity !== "note"),
      notes: diagnostics.filter(({ severity }) => severity === "note"),
    };
    rulesOfResult.set(result, rules);
    return result;
  } catch (error) {
    if (!(error instanceof JankenError)) {
      throw error;
    }
    return { game: undefined, problems: [unreadable(file.name, error.message)], notes: [] };
  }
}

/** A built-in ruleset's name, or else a file. */
export function load(name: string): Promise<LoadResult> {
  return loadFrom("name", { name, text: "" });
}

/** A file, even if a built-in has its name. */
export function loadFile(path: string): Promise<LoadResult> {
  return loadFrom("path", { name: path, text: "" });
}

/** YAML or JSON. It may extend a built-in, and no file is ever read. */
export function loadText(yaml: Contents): Promise<LoadResult> {
  return loadFrom("bytes", { ...NO_FILES, text: yaml });
}

/** Every error, warning and note, as `janken check --format json` lists them. */
export async function check(yaml: Contents): Promise<Problem[]> {
  await ready();
  return ask("check", { ...NO_FILES, text: yaml }, {}).diagnostics;
}

export interface BalanceOptions {
  goal?: "balanced" | "all-played";
  noDraws?: boolean;
  seed?: number;
  /** For a chart: the numbers that a changed entry may take. */
  levels?: readonly (number | string)[];
  /** For a chart: the least share of best play that each hand must get, such as "5%". */
  least?: string;
  /** For a chart: one factor for each hand, instead of changes to single entries. */
  perHand?: boolean;
}

/** The fewest changes that make a game fair, and the ruleset's text with them. */
export async function balance(
  ruleset: Ruleset,
  options: BalanceOptions = {},
): Promise<Balancing & { ruleset: string }> {
  const { noDraws = false, seed, levels, least, perHand } = options;
  const goal = options.goal ?? (least === undefined ? "balanced" : "all-played");
  if (goal !== "balanced" && goal !== "all-played") {
    throw new JankenError("`goal` is \"balanced\" or \"all-played\"");
  }
  await ready();
  const { report, text } = ask("balance", rulesOf(ruleset),
    { goal, no_draws: noDraws, seed, levels: levels?.join(), least, per_hand: perHand });
  return { ...report, ruleset: text };
}

/** With `strict`, the hands' order, codes, aliases and labels count too. */
export async function diff(
  before: Ruleset,
  after: Ruleset,
  { strict = false } = {},
): Promise<Difference> {
  await ready();
  return ask("diff", rulesOf(after), { old: rulesOf(before), strict });
}

/** The judge as source code in a language such as "python", and the usual name of its file. */
export async function compile(
  ruleset: Ruleset,
  language: string,
  { full = false, namespace }: { full?: boolean; namespace?: string } = {},
): Promise<{ text: string; name: string }> {
  await ready();
  return ask("compile", rulesOf(ruleset), { target: language, full, namespace });
}

/**
 * The command's options in camel case, such as `{ largerWins: true, blank: 0 }`. `name` is the
 * file's, whose extension may tell its format.
 */
export type FileOptions = Options & { name?: string };

async function askOfFile<Job extends "import" | "estimate">(
  job: Job,
  text: Contents,
  { name = "<text>", ...given }: FileOptions,
) {
  await ready();
  const dashed = (key: string) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const options = Object.fromEntries(Object.entries(given).map(([key, v]) => [dashed(key), v]));
  return ask(job, { name, text }, { options });
}

/** A ruleset from a table, a map or sentences, and an account of how the file was read. */
export async function importTable(
  file: Contents,
  options: FileOptions = {},
): Promise<{ ruleset: string; account: string }> {
  const { text, account } = await askOfFile("import", file, options);
  return { ruleset: text, account: worded(account) };
}

/** Win rates from results. `ruleset` is their chart, if two hands have enough games. */
export async function estimate(
  file: Contents,
  options: FileOptions = {},
): Promise<Estimate & { ruleset: string | null; account: string }> {
  const { report, yaml, account } = await askOfFile("estimate", file, options);
  return { ...report, ruleset: yaml, account: worded(account) };
}
