import type { AnalyzeRequest, Rules, Table } from "../engine/jobs";
import type { Analysis } from "../engine/reports";
import { ask, JankenError } from "./ask";

/** A hand's name, alias, label or code, in any case or width. */
export type Hand = string | number;

/** For the first player: 1 is a win, 0 a draw, and -1 a loss. */
export type Outcome = 1 | 0 | -1;

/** The spellings that a game remembers beyond its own. Users may type any number of them. */
const MOST_LEARNT = 4096;

const DRAW = "1".charCodeAt(0);

/**
 * A sound ruleset. It never changes, even if its files do. A method throws a `RangeError` for an
 * unknown hand, a hand of the other side, or a group in a game that only two can play.
 */
export class Game {
  /** The ruleset's `name`, or else what it was loaded as. */
  readonly title: string;
  /** The hands' names, in the ruleset's order. */
  readonly hands: readonly string[];
  /** None; or two, of which the first is the first player's. */
  readonly sides: readonly { name: string; hands: readonly string[] }[];

  /** @internal */
  readonly rules!: Rules;
  private readonly results!: string;
  private readonly numbers!: Map<Hand, number>;

  /** @internal */
  constructor(rules: Rules, table: Table) {
    this.title = table.title;
    this.hands = Object.freeze(table.hands);
    this.sides = table.sides;
    // These are left out when a game is printed.
    Object.defineProperties(this, {
      rules: { value: rules },
      results: { value: table.results },
      numbers: { value: new Map(table.hands.map((name, number) => [name, number])) },
    });
  }

  private numberOf(hand: Hand): number | undefined {
    let number = this.numbers.get(hand);
    if (number === undefined) {
      number = ask("find", this.rules, { hand: String(hand) }).number ?? undefined;
      if (number !== undefined && this.numbers.size < this.hands.length + MOST_LEARNT) {
        this.numbers.set(hand, number);
      }
    }
    return number;
  }

  private play(hands: readonly Hand[], language = "") {
    try {
      return ask("throw", this.rules, { hands: hands.map(String), language });
    } catch (error) {
      throw error instanceof JankenError ? new RangeError(error.message) : error;
    }
  }

  /** The name of the hand that answers to this spelling, if there is one. */
  find(hand: Hand): string | undefined {
    return this.hands[this.numberOf(hand) ?? -1];
  }

  judge(first: Hand, second: Hand): Outcome {
    const row = this.numberOf(first);
    const column = this.numberOf(second);
    if (row !== undefined && column !== undefined) {
      const result = this.results.charCodeAt(row * this.hands.length + column) - DRAW;
      if (result <= 1) {
        return result as Outcome;
      }
    }
    // The engine knows joined hands such as `fire/flying`, and words the errors.
    const [winner] = this.winners([first, second]);
    return winner === undefined ? 0 : winner === 0 ? 1 : -1;
  }

  /** One throw of two or more players: the winners' positions, from 0. None means a draw. */
  winners(hands: readonly Hand[]): number[] {
    return this.play(hands).report.winners.map((player) => player - 1);
  }

  /** The sentence of `janken judge`, in a language such as "ja". */
  describe(hands: readonly Hand[], language = ""): string {
    return this.play(hands, language).text;
  }

  /** What `janken analyze --format json` prints. */
  analyze(options: AnalyzeRequest = {}): Analysis {
    return JSON.parse(ask("analyze", this.rules, options).text) as Analysis;
  }
}
