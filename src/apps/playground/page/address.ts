// Each game that a tab opens is an entry in the browser's list for Back and Forward. The entry's
// state says which game it is, and its address is a link to the game as it stands.
import { latest } from "./engine";
import type { Game } from "./jobs";
import { linkTo, pageAddress } from "./link";
import { note, recall } from "./session";

/** The key of a kept game, or the name of a built-in that has not been edited. */
export interface Entry {
  key?: string;
  example?: string;
}

/** A longer ruleset would make the address slow to follow the typing. */
const MOST_LINKED = 200_000;

const start = latest(() => undefined);

/** Null in a new tab, and after a link was followed. */
export const currentEntry = () => history.state as Entry | null;

// Chromium drops an entry's state if its address changes while a reload is on its way.
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (navigation?.type === "reload" && currentEntry() === null) {
  history.replaceState(JSON.parse(recall("entry") ?? "null"), "");
}

export function addEntry(): void {
  start(() => history.pushState(null, "", pageAddress()));
}

/** Without a game, the address is the page's own. */
export function setEntry(entry: Entry, game?: Game): void {
  note("entry", JSON.stringify(entry));
  start(async (signal) => {
    // The link takes a moment, and a reload may not wait for it.
    if (JSON.stringify(entry) !== JSON.stringify(currentEntry())) {
      history.replaceState(entry, "");
    }
    const address = game && game.text.length <= MOST_LINKED ? await linkTo(game) : pageAddress();
    signal.throwIfAborted();
    history.replaceState(entry, "", address);
  });
}
