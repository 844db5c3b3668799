// The games that this browser keeps. Opening something puts it beside the others, so nothing is
// ever written over but the game in the editor, by its own edits.
import type { Game } from "./jobs";

export interface Kept extends Game {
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

/** Replaces `old`, unless another tab has changed that since: then both are kept. */
export function keep({ name, text }: Game, old?: Kept): Kept {
  const isOurs = old !== undefined && find(old.key)?.text === old.text;
  const key = isOurs ? old.key : PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  const kept = { key, name, text, time: Date.now() };
  try {
    localStorage.setItem(key, JSON.stringify(kept));
    unstored.delete(key);
  } catch {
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
