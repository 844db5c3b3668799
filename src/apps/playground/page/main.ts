// Starts the page, with the game of its link or else the one that was open last.
import { undo } from "@codemirror/commands";
import { setUpBalance } from "./balance";
import { editor, keepEdits, openExample, openKept, openNew, refresh, remembered } from "./desk";
import { byId, notify } from "./dom";
import { latest, typing } from "./engine";
import { setUpExport } from "./export";
import { setUpImport } from "./import";
import type { Builtin } from "./jobs";
import { setUpJudge } from "./judge";
import { textOfLink } from "./link";
import { setUpOpen } from "./open";
import * as shelf from "./shelf";

const FIRST_EXAMPLE = "lizard-spock";

function reopen(builtins: Builtin[]): void {
  const { key = "", example } = remembered() ?? {};
  const kept = example ? undefined : (shelf.find(key) ?? shelf.all()[0]);
  const builtin = builtins.find(({ name }) => name === (example ?? FIRST_EXAMPLE));
  if (kept) {
    openKept(kept);
  } else {
    openExample(builtin?.name ?? "game", builtin?.text ?? "");
  }
}

const startLink = latest(notify);

function openLink(fragment: string): void {
  if (fragment !== "") {
    startLink(async () => {
      const text = await textOfLink(fragment);
      keepEdits();
      const hasOthers = shelf.all().some((game) => game.text !== text);
      notify(hasOthers ? "This game came from a link. Your own are kept under Open." : "");
      // What they show, or are working out, belongs to the game before.
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
      openNew({ name: "shared.yaml", text });
    });
  }
}

async function main(): Promise<void> {
  const fragment = location.hash;
  const { builtins, targets } = await typing.ask("list", { name: "", text: "" }, {});
  setUpOpen(builtins);
  setUpImport();
  setUpJudge();
  setUpBalance();
  setUpExport(targets);
  byId("undo", HTMLButtonElement).onclick = () => undo(editor);
  byId("dismiss", HTMLButtonElement).onclick = () => notify("");
  byId("language", HTMLSelectElement).onchange = refresh;
  document.onvisibilitychange = keepEdits;
  window.onhashchange = ({ newURL }) => openLink(new URL(newURL).hash);
  window.onbeforeunload = (event) => {
    keepEdits();
    if (shelf.hasUnstored()) {
      event.preventDefault();
    }
  };
  notify("");
  reopen(builtins);
  openLink(fragment);
  document.querySelectorAll("[inert]").forEach((part) => part.removeAttribute("inert"));
}

main().catch((error: unknown) => {
  notify(`janken cannot start here; it needs a browser from 2023 or later. (${String(error)})`);
});
