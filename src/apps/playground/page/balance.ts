// The dialog that makes the game fair. It shows its answer, and edits nothing until it is accepted.
import { isolated } from "./bidi";
import { currentGame, editor, keepEdits, stemOf } from "./desk";
import { byId, choice, dialogOf, make, notify, prose } from "./dom";
import { applyChanges } from "./editor";
import { JobError, latest, tasks } from "./engine";
import type { Balanced, BalanceRequest, Game } from "./jobs";
import { labelOf, optionsOf, revealOptions, setOption } from "./options";
import * as shelf from "./shelf";
import { language } from "./view";

const MOST_LISTED = 200;

const METHODS = {
  odds: "Each factor multiplies the hand's odds of winning.",
  multiply: "Each factor multiplies the hand's row, and divides its column.",
  add: "Each factor is added to the hand's row, and taken from its column.",
};

function requestOfForm(): BalanceRequest {
  const options = optionsOf("balance");
  return {
    goal: String(options.goal),
    no_draws: "no-draws" in options,
    per_hand: "per-hand" in options,
    levels: String(options.levels ?? ""),
    least: String(options.least ?? ""),
    seed: Number(options.seed ?? 0),
  };
}

/** The new game's table, with the changed cells marked, and its best play. */
async function viewNodes(before: Game, text: string, signal: AbortSignal): Promise<Element[]> {
  const request = { language: language(), whole: false, before: before.text };
  const view = await tasks.ask("view", { name: before.name, text }, request, signal);
  const { content } = make("template", { innerHTML: view?.markup ?? "" });
  const bestPlay = view?.is_whole ? ", #rules-equilibrium > *" : "";
  return [...content.querySelectorAll(`#rules-matrix .scroller${bestPlay}`)];
}

function factorNodes({ report: { method, factors, sides } }: Balanced): Node[] {
  const row = ([hand, factor]: [string, number]) => make("tr", {},
    make("th", { scope: "row" }, make("bdi", {}, hand)),
    make("td", {}, factor.toLocaleString("en",
      { maximumSignificantDigits: 4, signDisplay: method === "add" ? "exceptZero" : "auto" })));
  const tables = (sides ?? [{ name: "", factors: factors ?? {} }]).map((side) =>
    make("table", { className: "factors" }, make("caption", { dir: "auto" }, side.name),
      ...Object.entries(side.factors).map(row)));
  return method ? [make("p", {}, METHODS[method]), ...tables] : [];
}

function changeItems({ changes }: Balanced): HTMLLIElement[] {
  const more = changes.length - MOST_LISTED;
  return [...changes.slice(0, MOST_LISTED), ...more > 0 ? [`and ${more} more`] : []]
    .map((change) => make("li", {}, ...isolated(change.replace(/^[~+] /, ""))));
}

/** What the user should know before accepting: the answer's warnings, and what was left alone. */
async function cautions(game: Game, { report }: Balanced, signal: AbortSignal): Promise<Node[]> {
  const { diagnostics } = await tasks.ask("check", game, {}, signal);
  return [
    ...diagnostics.filter(({ severity }) => severity === "warning").slice(0, 5)
      .map(({ message }) => `Warning: in the answer, ${message}`),
    ...report.ignored?.length ? ["Compounds are ignored: the goal is about the plain hands."] : [],
  ].map((line) => make("p", { className: "caution" }, ...prose(line)));
}

/** One step to undo. The game as it was is also kept as a game of its own. */
function accept(before: Game, text: string): void {
  keepEdits();
  const copy = { name: `${stemOf(before.name)} before balancing.yaml`, text: before.text };
  if (!shelf.findSame(copy)) {
    shelf.keep(copy);
  }
  notify(`Balanced. Undo takes it back, and Open has “${copy.name}”.`);
  applyChanges(editor, { from: 0, to: editor.state.doc.length, insert: text });
  keepEdits();
}

export function setUpBalance(): void {
  const form = byId("balance-form", HTMLFormElement);
  const proposal = byId("proposal", HTMLElement);
  const ways = byId("balance-ways", HTMLUListElement);
  const { dialog, say } = dialogOf("balance", () => {
    form.reset();
    clear();
  });
  const start = latest(say);

  function clear(): void {
    start(() => say(""));
    proposal.hidden = true;
    ways.replaceChildren();
  }

  /** A button for each other goal or method that a refusal advises. */
  function advise({ named }: JobError): void {
    const given = optionsOf("balance");
    const advised = named.filter(({ name, value }) =>
      ["goal", "per-hand"].includes(name) && given[name] !== (value ?? true));
    revealOptions("balance", named);
    ways.replaceChildren(...advised.map((option) =>
      choice(labelOf("balance", option), "search again in this way", () => {
        setOption("balance", option);
        form.requestSubmit();
      })));
  }

  async function propose(signal: AbortSignal): Promise<void> {
    const before = currentGame();
    const answer = await tasks.ask("balance", before, requestOfForm(), signal);
    const { text, summary, changes } = answer;
    if (changes.length === 0) {
      say("The game already meets this goal.");
      return;
    }
    const warnings = await cautions({ name: before.name, text }, answer, signal);
    const view = await viewNodes(before, text, signal);
    byId("proposed", HTMLElement).replaceChildren(...warnings, ...factorNodes(answer), ...view);
    byId("changes", HTMLUListElement).replaceChildren(...changeItems(answer));
    byId("accept", HTMLButtonElement).onclick = () => {
      dialog.close();
      accept(before, text);
    };
    say(`With these changes the game is ${summary.replace("\n", "; ")}.`);
    proposal.hidden = false;
    byId("balance-message", HTMLElement).scrollIntoView();
  }

  dialog.onclose = () => dialog.open || clear();
  form.oninput = ({ target }) => {
    clear();
    // Only this goal has a least share.
    if ((target as HTMLInputElement).name === "least") {
      setOption("balance", { name: "goal", value: "all-played" });
    }
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    clear();
    say("Searching… Close this to stop.");
    start((signal) => propose(signal).catch((error: unknown) => {
      if (error instanceof JobError) {
        advise(error);
      }
      throw error;
    }));
  };
}
