// The game in the editor: every edit is checked, shown and kept.
import { undoDepth } from "@codemirror/commands";
import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { byId, notify } from "./dom";
import { editorState } from "./editor";
import type { Game } from "./jobs";
import { pageAddress } from "./link";
import { check } from "./problems";
import * as shelf from "./shelf";
import { clearView, updateView } from "./view";

export const editor = new EditorView({ parent: byId("editor", HTMLElement) });

const nameField = byId("file-name", HTMLInputElement);

let name = "game.yaml";
let kept: shelf.Kept | undefined;
let saveTimer: number | undefined;

export const currentGame = (): Game => ({ name, text: editor.state.sliceDoc() });
export const currentKey = (): string | undefined => kept?.key;

/** What this tab had open before a reload: the key of a kept game, or a built-in as it came. */
export const remembered = () => history.state as { key?: string; example?: string } | null;

function remember(state: NonNullable<ReturnType<typeof remembered>>): void {
  history.replaceState(state, "", pageAddress());
}

function keep(): void {
  clearTimeout(saveTimer);
  saveTimer = undefined;
  kept = shelf.keep(currentGame(), kept);
  remember({ key: kept.key });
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
  byId("undo", HTMLButtonElement).disabled = undoDepth(editor.state) === 0;
}

function onEdit(): void {
  saveTimer ??= setTimeout(keep, 400);
  refresh();
}

nameField.onchange = () => {
  nameField.value = name = nameField.value.trim() || name;
  onEdit();
};

/** By a kept game's key, so that looking at another game costs no undo. */
const leftStates = new Map<string, EditorState>();

function put(game: Game, state = editorState(game.name, game.text, onEdit)): void {
  keepEdits();
  if (kept) {
    leftStates.set(kept.key, editor.state);
  }
  name = game.name;
  kept = undefined;
  nameField.value = name;
  editor.setState(state);
  clearView();
  refresh();
}

/** It joins the kept games when it is first edited. */
export function openExample(example: string, text: string): void {
  // A built-in's first line gives other editors a path in janken's source.
  put({ name: `${example}.yaml`, text: text.replace(/^# yaml-language-server:.*\n/, "") });
  remember({ example });
}

export function openKept(game: shelf.Kept): void {
  const left = game.key === kept?.key ? editor.state : leftStates.get(game.key);
  put(game, left?.sliceDoc() === game.text ? left : undefined);
  kept = game;
  remember({ key: game.key });
}

/** A file, a link or an import. */
export function openNew(game: Game): void {
  put(game);
  kept = shelf.all().find((old) => old.name === name && old.text === editor.state.sliceDoc());
  keep();
}
