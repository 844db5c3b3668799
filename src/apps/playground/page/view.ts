// The rules view of `janken serve`, kept in step with the text.
import { attachRules } from "../../../render/html/assets/rules_view.js";
import { byId, setText } from "./dom";
import { latest, tasks, viewing } from "./engine";
import type { Game, View } from "./jobs";

const container = byId("view", HTMLElement);
const mark = byId("view-mark", HTMLElement);
const languages = byId("language", HTMLSelectElement);

let shown: Game | undefined;

/** Of the labels; empty for the names in the rules. */
export const language = (): string => languages.value;

let lookingUp = new AbortController();

const showMarkup = attachRules(container, async (first: string, second: string) => {
  lookingUp.abort();
  lookingUp = new AbortController();
  const request = { language: language(), first, second };
  const answer = shown && tasks.ask("look_up", shown, request, lookingUp.signal);
  return (await answer?.catch(() => undefined))?.markup ?? "";
});

function markStale(why: string): void {
  setText(mark, why + (shown ? " This is the last game that could be shown." : ""));
  container.classList.add("stale");
}

function offerLanguages(tags: string[]): void {
  const offered = Array.from(languages.options, (option) => option.value).slice(1);
  if (String(offered) !== String(tags)) {
    const chosen = tags.includes(language()) ? language() : "";
    languages.length = 1;
    languages.append(...tags.map((tag) => new Option(tag, tag)));
    languages.value = chosen;
  }
  byId("language-label", HTMLElement).hidden = tags.length === 0;
}

function show(game: Game, view: View): void {
  shown = game;
  offerLanguages(view.languages);
  setText(mark, view.is_draft ? "A draft: the ruleset still has errors." : "");
  container.classList.remove("stale");
  container.hidden = false;
  showMarkup(view.markup);
}

const start = latest((message) => markStale(`This game cannot be shown. ${message}`));

export function updateView(game: Game): void {
  start(async (signal) => {
    const ask = (whole: boolean) =>
      viewing.ask("view", game, { language: language(), whole }, signal);
    // The old game must not pass for this one during a long wait.
    const slow = setTimeout(() => signal.aborted || markStale("Working…"), 500);
    const view = await ask(false).finally(() => clearTimeout(slow));
    if (view === null) {
      markStale("The ruleset has errors.");
      return;
    }
    show(game, view);
    if (!view.is_whole) {
      try {
        show(game, (await ask(true)) ?? view);
      } catch (error) {
        signal.throwIfAborted();
        setText(mark, `Best play was not found. ${(error as Error).message}`);
      }
    }
  });
}

/** For another game, under whose errors the last one must not stay. */
export function clearView(): void {
  shown = undefined;
  container.hidden = true;
  setText(mark, "");
}
