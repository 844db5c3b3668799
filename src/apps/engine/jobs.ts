// The jobs of api/jobs/jobs.cpp: what each is asked, and what it answers. Each also gets a file.
import type { Balancing, Difference, Estimate, Pair, Verdict } from "./reports";

/** An option of a job. `value` is null for a switch, or where the option as such is meant. */
export interface Option {
  name: string;
  value: string | null;
}

/** Texts and options, in the order in which they are read. */
export type Message = (string | Option)[];

/** One answer to a question: the options to add, and what follows from them. */
export interface Offer {
  options: Option[];
  effect: string;
}

/** A text under the name that it is downloaded as. */
export interface Game {
  name: string;
  text: string;
}

/** As in `janken check --format json`: from 1, and in code points. */
export interface Place {
  file: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
}

export interface Problem extends Place {
  code: string;
  severity: "error" | "warning" | "note";
  message: string;
  details: string[];
  help: string;
  notes: (Place & { message: string })[];
  label: string;
  /** The first 1,000 pairs at fault, of `pair_count`. */
  pairs?: Pair<string>[];
  pair_count?: number;
  /** A fix. If it is `safe`, `janken check --fix` applies it. */
  edits: (Place & { text: string })[];
  safe: boolean;
  other_edits?: (Place & { text: string })[];
}

export interface Builtin {
  name: string;
  description: string;
  text: string;
}

export interface Catalogue {
  builtins: Builtin[];
  targets: string[];
}

export interface View {
  markup: string;
  is_draft: boolean;
  /** False if best play is left for a second request, so that the rest need not wait. */
  is_whole: boolean;
  languages: string[];
}

export interface Seat {
  side: string;
  hands: { name: string; label: string }[];
}

/** Offsets are in bytes of UTF-8. */
export interface Completions {
  begin: number;
  end: number;
  options: { label: string; text: string; help: string }[];
}

/** By the command's option names. A switch is `true`, and an option that is repeated is a list. */
export type Options = Record<string, string | number | boolean | string[] | undefined>;

export interface BalanceRequest {
  /** "balanced" or "all-played". */
  goal: string;
  no_draws: boolean;
  seed?: number;
  /** For a chart, as the command's options of these names. */
  levels?: string;
  least?: string;
  per_hand?: boolean;
}

export interface Balanced {
  text: string;
  changes: string[];
  summary: string;
  report: Balancing;
}

export interface AnalyzeRequest {
  /** Also find the chance of a draw among this many players. */
  players?: number;
  /** List the cycles of up to this many hands. */
  cycles?: number;
  /** Find this many hands that together beat the most. */
  cover?: number;
  /** Rank the hands against a field, such as "rock=2,paper=1". */
  against?: string;
  /** Take every two hands as a further hand. */
  pairs?: boolean;
}

export interface Imported {
  text: string;
  account: Message;
  /** The ruleset has gaps or contradictions. Each offer reads the table without them. */
  has_errors: boolean;
  offers: Offer[];
}

export interface Estimated {
  report: Estimate;
  text: string;
  svg: string;
  /** Null unless two hands have enough games. */
  yaml: string | null;
  account: Message;
}

/** A ruleset, and what its loading found of other files. With `files`, no file is read again. */
export interface Rules extends Game {
  files?: object;
}

export interface Table {
  title: string;
  hands: string[];
  sides: { name: string; hands: string[] }[];
  /** A digit for each cell, row by row: 0 for a loss, 1 a draw, 2 a win, and 3 for no cell. */
  results: string;
}

export interface Loaded {
  diagnostics: Problem[];
  rules: Rules;
  table: Table | null;
}

type Job<Request, Answer> = { request: Request; answer: Answer };
type InLanguage = { language: string };

export interface Jobs {
  list: Job<object, Catalogue>;
  decode: Job<object, { text: string }>;
  check: Job<object, { diagnostics: Problem[] }>;
  fix: Job<object, { text: string; fixed: number }>;
  complete: Job<{ offset: number }, Completions>;
  hover: Job<{ offset: number }, { text: string }>;
  /** Null if the errors leave nothing to show. */
  view: Job<InLanguage & { whole: boolean; before?: string }, View | null>;
  look_up: Job<InLanguage & { first: string; second: string }, { markup: string }>;
  /** `question` has the fields of one of the view's forms. */
  question: Job<InLanguage & { question: Record<string, string> }, { markup: string }>;
  seats: Job<InLanguage, { seats: [Seat, Seat]; takes_groups: boolean }>;
  judge: Job<InLanguage & { hands: string[] }, { verdict: string; why: string }>;
  balance: Job<BalanceRequest, Balanced>;
  import: Job<{ options: Options }, Imported>;
  estimate: Job<{ options: Options }, Estimated>;
  show: Job<InLanguage & { format: string; hand?: string }, { text: string }>;
  /** The text is an `Analysis` as JSON. */
  analyze: Job<AnalyzeRequest, { text: string }>;
  compile: Job<
    { target: string; full: boolean; namespace?: string },
    { text: string; name: string }
  >;
  /** Takes the file's name for a built-in's or a path, or for a path, or takes its bytes. */
  load: Job<{ from: "name" | "path" | "bytes" }, Loaded>;
  find: Job<{ hand: string }, { number: number | null }>;
  throw: Job<InLanguage & { hands: string[] }, { report: Verdict; text: string }>;
  diff: Job<{ old: Rules; strict: boolean }, Difference>;
}

/** A ruleset's limit, as in janken/model/limits.hpp. */
export const MOST_BYTES = 4 * 2 ** 20;
