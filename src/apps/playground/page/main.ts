// Starts the page, and opens the game that the tab's address stands for.
import { currentEntry } from "./address";
import { setUpArrivals } from "./arrivals";
import { setUpBalance } from "./balance";
import { editor, FIRST_EXAMPLE, keepEdits, openExample, openKept, openNew, refresh } from "./desk";
import { byId, notify } from "./dom";
import { latest, typing } from "./engine";
import { setUpExport } from "./export";
import type { Builtin } from "./jobs";
import { setUpJudge } from "./judge";
import { gameOfLink } from "./link";
import { setUpOpen } from "./open";
import * as shelf from "./shelf";
import { setUpUndo } from "./undo";

/** The entry's own game, or else that of its link, or else the one that was edited last. */
async function openEntry(builtins: Builtin[], signal: AbortSignal): Promise<void> {
  const { key = "", example } = currentEntry() ?? {};
  const fragment = location.hash;
  const builtinNamed = (name?: string) => builtins.find((builtin) => builtin.name === name);
  keepEdits();
  notify("");
  const builtin = builtinNamed(example);
  const own = shelf.find(key);
  if (!builtin && !own && fragment !== "") {
    try {
      const game = await gameOfLink(fragment);
      signal.throwIfAborted();
      if (shelf.all().some(({ text }) => text !== game.text)) {
        notify("This game came from a link. Your own are kept under Open.");
      }
      openNew(game);
      return;
    } catch (error) {
      signal.throwIfAborted();
      notify((error as Error).message);
    }
  }
  const kept = builtin ? undefined : (own ?? shelf.all().at(0));
  if (kept) {
    openKept(kept);
  } else {
    openExample(builtin ?? builtinNamed(FIRST_EXAMPLE) ?? builtins[0]);
  }
}

async function main(): Promise<void> {
  const { builtins, targets } = await typing.ask("list", { name: "", text: "" }, {});
  setUpOpen(builtins);
  setUpJudge();
  setUpBalance();
  setUpExport(targets);
  setUpUndo(editor);
  byId("dismiss", HTMLButtonElement).onclick = () => notify("");
  byId("language", HTMLSelectElement).onchange = refresh;
  document.onvisibilitychange = window.onpagehide = keepEdits;
  window.onbeforeunload = (event) => {
    keepEdits();
    if (shelf.hasUnstored()) {
      event.preventDefault();
    }
  };
  await openEntry(builtins, new AbortController().signal);
  const start = latest(notify);
  window.onpopstate = () => start((signal) => openEntry(builtins, signal));
  setUpArrivals();
  document.querySelectorAll("[inert]").forEach((part) => part.removeAttribute("inert"));
}

main().catch((error: unknown) => {
  notify(`janken cannot start here; it needs a browser from 2023 or later. (${String(error)})`);
});
