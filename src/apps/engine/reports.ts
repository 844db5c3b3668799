// What the commands print with `--format json`. Exact numbers are fractions in texts: "1/3".

export type Result = "win" | "loss" | "draw";
export type Pair<Item> = [Item, Item];

/** What `analyze` finds about the hands of one seat. */
export interface HandFindings {
  equilibrium: Record<string, string> | null;
  never_played: string[] | null;
  records: Record<string, { wins: number; losses: number; draws: number; open?: number }> | null;
  dominated: { hand: string; by: string }[] | null;
  twins: string[][] | null;
}

/** In a game with sides, the `HandFindings` here are null, and `sides` has them. */
export interface Analysis extends HandFindings {
  balanced: boolean | null;
  decisive: boolean | null;
  cyclic: boolean | null;
  acyclic: boolean | null;
  three_cycles: number | null;
  unique: boolean | null;
  cycles: { hands: string[]; example: string[] }[] | null;
  value?: string | null;
  sides?: Pair<HandFindings & { name: string; points: string | null }>;
  payoff?: string;
  open_pairs?: Pair<string>[];
  open_count?: number;
  cycle_list?: string[][];
  cycle_list_complete?: boolean;
  cover?: { hands: string[]; covered: number; missed: string[]; proved: boolean };
  against?: { hand: string; value: string }[];
  players?: number;
  draw_chance?: number;
  draw_chance_exact?: boolean;
}

export interface Balancing {
  /** Results, or the entries of a chart. `old` is null for a pair that was undecided. */
  changes: { hands: Pair<string>; old: Result | number | null; new: Result | number }[];
  steps: number | null;
  proved: boolean;
  method?: "odds" | "multiply" | "add";
  factors?: Record<string, number>;
  sides?: { name: string; factors: Record<string, number> }[];
  ignored?: string[];
}

interface Change<Value> {
  old: Value;
  new: Value;
}

export interface Difference {
  same: boolean;
  added: string[];
  removed: string[];
  changed: (Change<Result> & {
    hands: Pair<string>;
    old_points?: Pair<number>;
    new_points?: Pair<number>;
  })[];
  sides?: (Change<string | null> & { player: number; added: string[]; removed: string[] })[];
  even?: Change<number | null>;
  renamed?: Change<string>[];
  moved?: string[];
  codes?: (Change<number | null> & { hand: string })[];
  spellings?: { spelling: string; old: string; new: string | null }[];
}

/** `winners` counts the players from 1. */
export interface Verdict {
  hands: string[];
  winners: number[];
  points?: number[];
  entry?: number;
}

interface RatedRecord {
  wins: number;
  losses: number;
  draws: number;
  rate: number;
  range: Pair<number>;
}

export interface Estimate {
  games: number;
  left_out: Record<"byes" | "same_hand" | "filtered" | "skipped" | "bad", number>;
  groups: number;
  hands: (RatedRecord & {
    name: string;
    share: number | null;
    share_range: Pair<number> | null;
    played: number | null;
  })[];
  pairs: (RatedRecord & { hands: Pair<string> })[];
  counters: "unknown" | "slight" | "present";
  cycle_count: number;
  cycles: { hands: string[]; chance: number }[];
  strength_spread: number;
  counter_spread: number;
}
