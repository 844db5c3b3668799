// CodeMirror, with janken's completion and hover.
import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import {
  defaultKeymap, history, historyField, historyKeymap, isolateHistory,
} from "@codemirror/commands";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { type ChangeSpec, EditorState } from "@codemirror/state";
import {
  EditorView, highlightSpecialChars, hoverTooltip, keymap, lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { isolation } from "./bidi";
import { make, prose } from "./dom";
import { typing } from "./engine";
import type { Game } from "./jobs";
import type { Steps } from "./undo";

const bytesBefore = (state: EditorState, position: number) =>
  new TextEncoder().encode(state.sliceDoc(0, position));

const tip = (text: string) => make("div", { className: "tip" }, ...prose(text));

function completion(name: string) {
  const source = async (context: CompletionContext) => {
    if (!context.explicit && !context.matchBefore(/[^\s,:[\]{}]/u)) {
      return null;
    }
    const controller = new AbortController();
    context.addEventListener("abort", () => controller.abort(), { onDocChange: true });
    const offset = bytesBefore(context.state, context.pos).length;
    const file = { name, text: context.state.sliceDoc() };
    const { begin, end, options } =
      await typing.ask("complete", file, { offset }, controller.signal);
    const bytes = new TextEncoder().encode(file.text);
    const positionOf = (byte: number) => new TextDecoder().decode(bytes.subarray(0, byte)).length;
    return {
      from: positionOf(begin),
      to: positionOf(end),
      options: options.map(({ label, text, help }) =>
        ({ label, apply: text, info: help ? () => tip(help) : undefined })),
    };
  };
  // The list of problems already says why janken gave no answer.
  const override = [(at: CompletionContext) => source(at).catch(() => null)];
  // What is being typed may be a new name, which Enter must not replace.
  return autocompletion({ icons: false, selectOnOpen: false, override });
}

function hover(name: string) {
  return hoverTooltip(async ({ state }, pos) => {
    const offset = bytesBefore(state, pos).length;
    const { text } = await typing
      .ask("hover", { name, text: state.sliceDoc() }, { offset })
      .catch(() => ({ text: "" }));
    return text ? { pos, create: () => ({ dom: tip(text) }) } : null;
  });
}

/** janken counts its places from after a byte-order mark. */
const withoutMark = EditorState.transactionFilter.of((edit) =>
  edit.newDoc.sliceString(0, 1) === "\uFEFF"
    ? [edit, { changes: { from: 0, to: 1 }, sequential: true }]
    : edit);

/** Tab is left to the browser, so that the keyboard can leave the editor. */
export function editorState(game: Game, steps: Steps | undefined, onEdit: () => void): EditorState {
  const doc = game.text.replace(/^\uFEFF/, "");
  const extensions = [
    lineNumbers(),
    highlightSpecialChars(),
    history({ minDepth: 1000 }),
    withoutMark,
    isolation,
    bracketMatching(),
    yamlLanguage,
    syntaxHighlighting(classHighlighter),
    completion(game.name),
    hover(game.name),
    keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "The ruleset, in YAML", tabindex: "0" }),
    EditorView.updateListener.of((update) => update.docChanged && onEdit()),
  ];
  const fresh = EditorState.create({ doc, extensions });
  if (!steps) {
    return fresh;
  }
  try {
    return EditorState.fromJSON({ ...fresh.toJSON(), steps }, { extensions },
      { steps: historyField });
  } catch {
    return fresh; // Steps that cannot be read must not cost the game.
  }
}

/** As one step to undo. */
export function applyChanges(editor: EditorView, changes: ChangeSpec): void {
  editor.dispatch({ changes, annotations: isolateHistory.of("full") });
}
