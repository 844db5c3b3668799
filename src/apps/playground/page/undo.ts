// A game's one history: CodeMirror's, which is kept with the game. A browser has a history of its
// own, of the edits to all fields of a page, and that one must never reach the editor.
import { historyField, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { byId, isTextField, openDialogs } from "./dom";

/** The steps that Undo and Redo would take, the farthest first. */
export interface Steps {
  done: unknown[];
  undone: unknown[];
}

/** In characters of JSON. A browser stores about five million for a site. */
const MOST_KEPT = 500_000;

const undoButton = byId("undo", HTMLButtonElement);
const redoButton = byId("redo", HTMLButtonElement);

/** The nearest steps that fit. Those of Redo hold text that is nowhere else, so they go last. */
export function stepsOf(state: EditorState): Steps {
  const { steps } = state.toJSON({ steps: historyField }) as { steps: Steps };
  while (JSON.stringify(steps).length > MOST_KEPT) {
    const list = steps.done.length > 0 ? steps.done : steps.undone;
    list.splice(0, Math.ceil(list.length / 2));
  }
  return steps;
}

export function showSteps(state: EditorState): void {
  undoButton.disabled = undoDepth(state) === 0;
  redoButton.disabled = redoDepth(state) === 0;
}

export function setUpUndo(editor: EditorView): void {
  undoButton.onclick = () => undo(editor);
  redoButton.onclick = () => redo(editor);

  // When a field has nothing left to undo, a browser goes on to the field that was edited before.
  document.addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history") && event.target !== document.activeElement) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, { capture: true });

  // Outside any field the keys are the game's, unless a dialog stands before it.
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isUndoKey = key === "z" ? event.ctrlKey || event.metaKey : key === "y" && event.ctrlKey;
    if (isUndoKey && !event.altKey && !isTextField(event.target)) {
      event.preventDefault();
      if (openDialogs().length === 0) {
        (key === "y" || event.shiftKey ? redo : undo)(editor);
      }
    }
  });
}
