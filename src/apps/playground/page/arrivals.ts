// What is pasted, dropped or chosen as a file, anywhere in the page. A ruleset opens as a game, and
// anything else goes to the dialog for tables.
import { editor, goTo, openNew } from "./desk";
import { byId, choice, closeDialogs, isTextField, notify } from "./dom";
import { JobError, latest, tasks } from "./engine";
import { askAboutFile, importTable, tableField } from "./import";
import { type Game, MOST_BYTES } from "./jobs";

/** Only match results may be larger than a ruleset. */
const MOST_FILE_BYTES = 64 * 2 ** 20;

const LEGACY_ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1251": "Cyrillic",
  "windows-1255": "Hebrew",
  "shift_jis": "Japanese",
  "gbk": "Simplified Chinese",
  "big5": "Traditional Chinese",
  "euc-kr": "Korean",
};

/** Every ruleset has one of these keys, even one with errors. */
const isRuleset = (text: string): boolean =>
  /(?:^|[{,])[ \t\uFEFF]*["']?(?:rules|hands|chart|extends)["']?[ \t]*:/m.test(text);

/**
 * Whether a text is no piece of YAML, but rows of cells. In place of a whole ruleset, sentences and
 * JSON count too.
 */
function looksLikeTable(text: string, isWhole: boolean): boolean {
  const lines = text.slice(0, 100_000).split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const rows = lines.filter((line) => !/^(?:#|- |[^\t,;|]*:(?:\s|$))/.test(line.trimStart())
    && (isWhole || /\S\t|[,;|│]/.test(line)));
  const hasRows = rows.length >= 2 && 2 * rows.length > lines.length;
  return !isRuleset(text) && (hasRows || (isWhole && /^\s*[[{]/.test(text)));
}

function take(file: Game): void {
  const isTooLarge = new Blob([file.text]).size > MOST_BYTES;
  const asRuleset = () => goTo(openNew, file);
  if (!isRuleset(file.text)) {
    const other = choice("Open it in the editor", "as it is, with no import", asRuleset);
    importTable(file, { others: isTooLarge ? [] : [other] });
  } else if (isTooLarge) {
    refuse(`${file.name} is larger than the limit of 4 MiB.`);
  } else {
    asRuleset();
  }
}

function refuse(message: string): void {
  closeDialogs();
  notify(message);
}

/** A button for each legacy encoding that can read the bytes, with some words as it reads them. */
function encodingChoices(name: string, bytes: Uint8Array): HTMLLIElement[] {
  return Object.entries(LEGACY_ENCODINGS).flatMap(([encoding, script]) => {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      const sample = /.{0,12}\P{ASCII}.{0,30}/u.exec(text)?.[0] ?? "";
      return [choice(script, sample, () => take({ name, text }))];
    } catch {
      return [];
    }
  });
}

const start = latest(refuse);

function takeFiles(files: File[]): void {
  start(async (signal) => {
    const [file] = files;
    if (files.length > 1) {
      throw new Error("The playground takes one file at a time.");
    }
    if (file.size > MOST_FILE_BYTES) {
      throw new Error(`${file.name} is larger than the limit of 64 MiB.`);
    }
    const { name } = file;
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      take({ name, ...await tasks.ask("decode", { name, text: bytes }, {}, signal) });
    } catch (error) {
      // A workbook or a picture has zeros, and a text has none.
      if (!(error instanceof JobError) || bytes.includes(0)) {
        throw error;
      }
      askAboutFile(`${name} is not in Unicode. Which of these reads right?`,
        encodingChoices(name, bytes));
    }
  });
}

function pasteInEditor(text: string): void {
  closeDialogs();
  editor.dispatch(editor.state.replaceSelection(text), { userEvent: "input.paste" });
  editor.focus();
}

/** Takes a text unless it is meant for the field in which it lands, and says whether it did. */
function takeText(text: string, target: EventTarget | null): boolean {
  const table = { name: "table", text };
  if (target === tableField) {
    const { selectionStart, selectionEnd, value, readOnly } = tableField;
    const isWhole = readOnly || selectionEnd - selectionStart === value.length;
    if (isWhole) {
      importTable(table, {});
    }
    return isWhole;
  }
  if (!isTextField(target)) {
    take(isRuleset(text) ? { name: "pasted.yaml", text } : table);
    return true;
  }
  const inEditor = target instanceof Node && editor.dom.contains(target);
  const { selection: { main }, doc } = editor.state;
  if (!looksLikeTable(text, inEditor && main.to - main.from === doc.length)) {
    return false;
  }
  const other = choice("Paste it in the editor", "as it is", () => pasteInEditor(text));
  importTable(table, { others: inEditor ? [other] : [], asksFirst: true });
  return true;
}

export function setUpArrivals(): void {
  let isOwnDrag = false;
  const arrive = (event: Event, text: string, files: File[]) => {
    if (files.length > 0) {
      takeFiles(files);
    } else if (text.trim() === "" || !takeText(text, event.target)) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // A spreadsheet copies a picture of the cells too.
    const files = [...event.clipboardData?.files ?? []]
      .filter(({ type }) => text === "" || !type.startsWith("image/"));
    arrive(event, text, files);
  }, { capture: true });
  document.addEventListener("drop", (event) => {
    if (event.dataTransfer && !isOwnDrag) {
      arrive(event, event.dataTransfer.getData("text/plain"), [...event.dataTransfer.files]);
    }
    isOwnDrag = false;
  }, { capture: true });
  document.ondragstart = () => (isOwnDrag = true);
  document.ondragend = () => (isOwnDrag = false);
  document.ondragover = (event) => {
    if (!isOwnDrag) {
      event.preventDefault();
    }
  };
  for (const id of ["ruleset-file", "table-file"]) {
    const input = byId(id, HTMLInputElement);
    input.onchange = () => {
      if (input.files?.length) {
        takeFiles([...input.files]);
      }
      input.value = "";
    };
  }
}
