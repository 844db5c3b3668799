// The games that this browser keeps. Opening something puts it beside the others, so nothing is
// ever written over but the game in the editor, by its own edits.
import type { Game } from "./jobs";
import type { Steps } from "./undo";

interface Edited extends Game {
  steps?: Steps;
}

export interface Kept extends Edited {
  key: string;
  time: number;
}

const PREFIX = "janken-game-";

/** Games that the browser refused to store. They last as long as the page does. */
const unstored = new Map<string, Kept>();

export const hasUnstored = (): boolean => unstored.size > 0;

export function find(key: string): Kept | undefined {
  try {
    const kept = unstored.get(key) ?? (JSON.parse(localStorage.getItem(key) ?? "") as Kept);
    return typeof kept.text === "string" && typeof kept.name === "string" ? kept : undefined;
  } catch {
    return undefined;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** The newest first. */
export function all(): Kept[] {
  const keys = new Set([...unstored.keys(), ...storedKeys()]);
  return [...keys].flatMap((key) => find(key) ?? []).sort((a, b) => b.time - a.time);
}

export const findSame = ({ name, text }: Game): Kept | undefined =>
  all().find((kept) => kept.name === name && kept.text === text);

function store(kept: Kept): boolean {
  try {
    localStorage.setItem(kept.key, JSON.stringify(kept));
    unstored.delete(kept.key);
    return true;
  } catch {
    return false;
  }
}

/** In a full store, any game's text matters more than any game's steps. */
function storeWithoutSteps(kept: Kept): boolean {
  const storeBare = (game: Kept) => store({ ...game, steps: undefined });
  return storeBare(kept) || all().reverse().some((other) =>
    other.steps && other.key !== kept.key && storeBare(other) && storeBare(kept));
}

/** Replaces `old`, unless another tab has changed that since: then both are kept. */
export function keep(game: Edited, old?: Kept): Kept {
  const stored = old && find(old.key);
  const isOurs = old && stored?.time === old.time && stored.text === old.text;
  const key = isOurs ? old.key : PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  const kept = { ...game, key, time: Date.now() };
  if (!store(kept) && !storeWithoutSteps(kept)) {
    unstored.set(key, kept);
  }
  return kept;
}

export function remove(key: string): void {
  unstored.delete(key);
  if (storedKeys().includes(key)) {
    localStorage.removeItem(key);
  }
}
