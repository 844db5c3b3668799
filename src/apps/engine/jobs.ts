// The jobs of api/jobs/jobs.cpp: what each is asked, and what it answers. Each also gets a file.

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
  edits: (Place & { text: string })[];
  safe: boolean;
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
  view: Job<InLanguage & { whole: boolean }, View | null>;
  look_up: Job<InLanguage & { first: string; second: string }, { markup: string }>;
  seats: Job<InLanguage, { seats: [Seat, Seat]; takes_groups: boolean }>;
  judge: Job<InLanguage & { hands: string[] }, { verdict: string; why: string }>;
  balance: Job<{ goal: string; no_draws: boolean }, { text: string; changes: string[] }>;
  import: Job<{ options: Record<string, string> }, { text: string; account: Message }>;
  show: Job<InLanguage & { format: string; hand?: string }, { text: string }>;
  analyze: Job<object, { text: string }>;
  compile: Job<{ target: string; full: boolean }, { text: string; name: string }>;
}

/** A ruleset's limit, as in janken/model/limits.hpp. */
export const MOST_BYTES = 4 * 2 ** 20;
