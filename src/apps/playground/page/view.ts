// The rules view of `janken serve`, kept in step with the text.
import { attachRules } from "../../../render/html/assets/rules_view.js";
import { byId, make, setText } from "./dom";
import { latest, tasks, viewing } from "./engine";
import type { Game, Jobs, View } from "./jobs";

/** Those of tools/phrases, in which the view has its own words too. */
const VIEW_LANGUAGES = ["en", "ja", "zh"];

const container = byId("view", HTMLElement);
const mark = byId("view-mark", HTMLElement);
const languages = byId("language", HTMLSelectElement);

let shown: Game | undefined;

/** Of the view and its labels; empty for the names in the rules. */
export const language = (): string => languages.value;

/** Gives a function that asks about the game in view, and calls off what it asked before. */
function asker<Name extends "look_up" | "question">(job: Name) {
  let controller = new AbortController();
  return async (request: Jobs[Name]["request"]): Promise<string> => {
    controller.abort();
    const { signal } = (controller = new AbortController());
    try {
      return shown ? (await tasks.ask(job, shown, request, signal)).markup : "";
    } catch (error) {
      return signal.aborted ? "" : make("p", {}, (error as Error).message).outerHTML;
    }
  };
}

const lookUp = asker("look_up");
/** By form, since all of them are asked again after an edit. */
const questions: Record<string, ReturnType<typeof asker<"question">>> = {};

const showMarkup = attachRules(container,
  (first, second) => lookUp({ language: language(), first, second }),
  (question) =>
    (questions[question.ask] ??= asker("question"))({ language: language(), question }));

// The answer to a pick comes up from the foot of the window, where the lists may be.
container.addEventListener("change", ({ target }) => {
  (target as Element).closest("#rules-pick")?.scrollIntoView({ block: "nearest" });
});

function markStale(why: string): void {
  setText(mark, why + (shown ? " This is the last game that could be shown." : ""));
  container.classList.add("stale");
}

/** A language's name in that language. */
function nameOf(tag: string): string {
  try {
    return new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** The list keeps the chosen language, so that it always says what the view is in. */
function offerLanguages(ofLabels: string[]): void {
  const chosen = language();
  const tags = [...new Set([...VIEW_LANGUAGES, ...ofLabels, chosen])].filter((tag) => tag !== "");
  if (String(Array.from(languages.options, (option) => option.value).slice(1)) !== String(tags)) {
    languages.length = 1;
    languages.append(...tags.map((tag) => make("option", { value: tag, lang: tag }, nameOf(tag))));
    languages.value = chosen;
  }
  container.lang = chosen || "en";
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
