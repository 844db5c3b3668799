// The game in the editor: every edit is checked, shown and kept.
import { EditorView } from "@codemirror/view";
import { addEntry, setEntry } from "./address";
import { byId, closeDialogs, notify } from "./dom";
import { editorState } from "./editor";
import type { Builtin, Game } from "./jobs";
import { check } from "./problems";
import * as shelf from "./shelf";
import { showSteps, type Steps, stepsOf } from "./undo";
import { clearView, updateView } from "./view";

export const FIRST_EXAMPLE = "lizard-spock";

export const editor = new EditorView({ parent: byId("editor", HTMLElement) });

const nameField = byId("file-name", HTMLInputElement);

let name = "game.yaml";
let kept: shelf.Kept | undefined;
let saveTimer: number | undefined;

export const currentGame = (): Game => ({ name, text: editor.state.sliceDoc() });
export const currentKey = (): string | undefined => kept?.key;

/** A file's name without its ending. */
export const stemOf = (fileName: string): string => fileName.replace(/\.[^.]*$/, "");

function keep(): void {
  clearTimeout(saveTimer);
  saveTimer = undefined;
  kept = shelf.keep({ ...currentGame(), steps: stepsOf(editor.state) }, kept);
  setEntry({ key: kept.key }, kept);
  if (shelf.hasUnstored()) {
    notify("The browser cannot store this work: its storage is full or off. Export it to keep it.");
  }
}

export function keepEdits(): void {
  if (saveTimer !== undefined) {
    keep();
  }
}

export function refresh(): void {
  const game = currentGame();
  check(editor, game);
  updateView(game);
  showSteps(editor.state);
}

function onEdit(): void {
  refresh();
  if (kept) {
    saveTimer ??= setTimeout(keep, 400);
  } else {
    keep();
  }
}

nameField.oninput = () => {
  name = nameField.value.trim() || name;
  onEdit();
};
nameField.onchange = () => (nameField.value = name);

function put(game: Game, steps?: Steps): void {
  keepEdits();
  // What a dialog shows, or is working out, belongs to the game before.
  closeDialogs();
  nameField.value = name = game.name;
  kept = undefined;
  editor.setState(editorState(game, steps, onEdit));
  clearView();
  refresh();
}

/** It joins the kept games when it is first edited. */
export function openExample({ name: example, text }: Builtin): void {
  // A built-in's first line gives other editors a path in janken's source.
  put({ name: `${example}.yaml`, text: text.replace(/^# yaml-language-server:.*\n/, "") });
  setEntry({ example }, example === FIRST_EXAMPLE ? undefined : currentGame());
}

export function openKept(game: shelf.Kept): void {
  put(game, game.steps);
  kept = game;
  setEntry({ key: game.key }, game);
}

/** A file, a link or an import. If the same game is kept already, that one opens. */
export function openNew(game: Game): void {
  put(game);
  const same = shelf.findSame(currentGame());
  if (same) {
    openKept(same);
  } else {
    keep();
  }
}

/** Opens another game so that Back returns to this one, and shows a notice about it, or none. */
export function goTo<Target>(open: (target: Target) => void, target: Target, notice = ""): void {
  keepEdits();
  addEntry();
  notify(notice);
  open(target);
}
