// The dialog for tables. Rules and rates go to `import`, and match results to `estimate`. A
// question is a button for each answer, with the result that it leads to.
import { goTo, openNew, stemOf } from "./desk";
import { byId, choice, closeDialogs, dialogOf, prose } from "./dom";
import { JobError, latest, tasks } from "./engine";
import { headlineOf, showEstimate } from "./estimate";
import type { Estimated, Game, Imported, Offer } from "./jobs";
import { labelOf, optionsOf, revealOptions, setOption, worded } from "./options";
import { note, recall } from "./session";

type Reader = "import" | "estimate";

/** How a table came to the dialog. */
interface Arrival {
  /** Buttons that do something else with the text. */
  others?: HTMLLIElement[];
  /** The text may not have been meant as a table, so no game opens unasked. */
  asksFirst?: boolean;
}

/** A browser is slow to lay out more, so of a longer table the field shows only the start. */
const MOST_SHOWN = 100_000;

export const tableField = byId("table", HTMLTextAreaElement);

const form = byId("import-form", HTMLFormElement);
const readers = byId("reader", HTMLSelectElement);
const folded = byId("import-options", HTMLDetailsElement);
const outcome = byId("import-outcome", HTMLElement);
const question = byId("import-message", HTMLElement);
const reason = byId("import-reason", HTMLElement);
const answers = byId("answers", HTMLUListElement);

let table: Game = { name: "table", text: recall("table") ?? "" };
let arrival: Arrival = {};
/** The first line of the table that the options were last used on. */
let optionsAreFor: string | undefined;

const firstLine = (text: string) => text.split("\n", 1)[0];

const { dialog, open } = dialogOf("import", () => {
  byId("open", HTMLDialogElement).close();
  setTable(tableField.readOnly ? { name: "table", text: "" } : table, {});
});
const start = latest((message) => show(message));

function show(heading: string, choices: HTMLLIElement[] = [], why = ""): void {
  showEstimate(undefined);
  question.replaceChildren(...prose(heading));
  answers.replaceChildren(...choices);
  const lines = why.replaceAll(`${table.name}:`, "\0").replace(/^\0(\d+)(?::\d+)?:/gm, "Line $1:");
  reason.replaceChildren(...prose(lines.replaceAll("\0", `${table.name}:`)));
}

function ask(heading: string, choices: HTMLLIElement[], why: string): void {
  show(heading, [...choices, ...arrival.others ?? []], why);
  outcome.focus({ preventScroll: true });
  outcome.scrollIntoView({ block: "nearest" });
}

function showOptions(): void {
  byId("rule-options", HTMLElement).hidden = readers.value === "estimate";
  byId("result-options", HTMLElement).hidden = readers.value !== "estimate";
}

/** Options are for one table, and would misread the next. */
function resetOptions(): void {
  form.reset();
  optionsAreFor = undefined;
  folded.open = false;
  showOptions();
}

/** What was typed outlasts a reload. */
const keepDraft = () => note("table", tableField.readOnly ? "" : table.text);

function setTable(file: Game, how: Arrival): void {
  start(() => show(""));
  table = file;
  arrival = how;
  if (optionsAreFor !== undefined) {
    resetOptions();
  }
  tableField.readOnly = file.text.length > MOST_SHOWN;
  tableField.value = tableField.readOnly ? `${file.text.slice(0, 2000)}…` : file.text;
  keepDraft();
}

function choose(reader: Reader, options: Offer["options"]): void {
  readers.value = reader;
  showOptions();
  options.forEach((option) => setOption(reader, option));
  form.requestSubmit();
}

const offered = (reader: Reader, offers: Offer[]) => offers.map(({ options, effect }) =>
  choice(options.map((option) => labelOf(reader, option)).join("; "), effect,
    () => choose(reader, options)));

function askAbout(reader: Reader, error: JobError, further: HTMLLIElement[] = []): void {
  const choices = [...further, ...offered(reader, error.offers)];
  if (choices.length === 0) {
    revealOptions(reader, error.named);
  }
  ask(choices.length > 0 ? "How should janken read it?" : "janken cannot read it as it is.",
    choices, error.message);
}

/** The reader's answer, or why it has none. */
async function read<Name extends Reader>(reader: Name, signal: AbortSignal) {
  try {
    return await tasks.ask(reader, table, { options: optionsOf(reader) }, signal);
  } catch (error) {
    if (error instanceof JobError) {
      return error;
    }
    throw error;
  }
}

function openGame(text: string, notice: string): void {
  goTo(openNew, { name: `${stemOf(table.name)}.yaml`, text }, notice);
}

function showResults(results: Estimated | JobError): void {
  readers.value = "estimate";
  showOptions();
  if (results instanceof JobError) {
    askAbout("estimate", results);
    return;
  }
  ask(headlineOf(results), [], worded("estimate", results.account));
  answers.replaceChildren(...arrival.asksFirst ? arrival.others ?? [] : []);
  showEstimate(results, stemOf(table.name), (text) => openGame(text, ""));
  outcome.scrollIntoView();
}

/** Whether `estimate` asks which columns hold the hands or the results, as it does of any table. */
const lacksColumns = ({ named }: JobError) =>
  named.some(({ name }) => name === "hands" || name === "winner");

/** `further` are the buttons for other readings. */
function showRules(rules: Imported | JobError, further: HTMLLIElement[]): void {
  if (rules instanceof JobError) {
    askAbout("import", rules, further);
    return;
  }
  const account = worded("import", rules.account);
  const choices = [...further, ...offered("import", rules.offers)];
  const openIt = () => openGame(rules.text, account);
  if (choices.length === 0 && !(arrival.asksFirst && readers.value === "")) {
    openIt();
    return;
  }
  const title = rules.has_errors ? "Open it with its errors" : "Open it as a game";
  ask("How should janken read it?",
    [...choices, choice(title, account.split("\n").at(-1) ?? "", openIt)], account);
}

async function readTable(signal: AbortSignal): Promise<void> {
  if (readers.value === "estimate") {
    showResults(await read("estimate", signal));
    return;
  }
  const rules = await read("import", signal);
  if (readers.value === "import" || !(rules instanceof JobError || rules.has_errors)) {
    showRules(rules, []);
    return;
  }
  const results = await read("estimate", signal);
  const isStuck = rules instanceof JobError && rules.offers.length === 0;
  const error = results instanceof JobError ? results : undefined;
  const asks = error !== undefined && error.offers.length > 0;
  const hasMatches = !error || (!lacksColumns(error) && (asks || error.named.length > 0));
  if (isStuck && hasMatches) {
    showResults(results);
  } else if (hasMatches || (isStuck && (asks || !lacksColumns(error)))) {
    const effect = results instanceof JobError ? results.message : headlineOf(results);
    showRules(rules, [choice("Match results", asks ? "leads to one more question" : effect,
      () => showResults(results))]);
  } else {
    showRules(rules, []);
  }
}

function openAlone(): void {
  if (!dialog.open) {
    closeDialogs();
    open();
  }
}

/** Opens the dialog with a table, and reads it. */
export function importTable(file: Game, how: Arrival): void {
  openAlone();
  setTable(file, how);
  form.requestSubmit();
}

/** Opens the dialog with a question that comes before there is a text. */
export function askAboutFile(heading: string, choices: HTMLLIElement[]): void {
  openAlone();
  setTable({ name: "table", text: "" }, {});
  ask(heading, choices, "");
}

form.onsubmit = (event) => {
  event.preventDefault();
  optionsAreFor = firstLine(tableField.value);
  show("Reading…");
  start(readTable);
};
readers.onchange = showOptions;
dialog.onclose = () => dialog.open || start(() => show(""));
tableField.oninput = () => {
  start(() => show(""));
  table = { name: table.name, text: tableField.value };
  arrival = {};
  if (optionsAreFor !== undefined && optionsAreFor !== firstLine(table.text)) {
    resetOptions();
  }
  keepDraft();
};
