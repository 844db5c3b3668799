// What `check` finds: marked in the editor, and listed under it with the fixes.
import { setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { button, byId, countOf, inPageWords, make, prose, setText } from "./dom";
import { applyChanges } from "./editor";
import { latest, typing } from "./engine";
import type { Game, Place, Problem } from "./jobs";

const MOST_LISTED = 50;

const summary = byId("summary", HTMLElement);
const list = byId("problems", HTMLUListElement);

const start = latest((message) => {
  setText(summary, `Not checked. ${message}`);
  list.replaceChildren();
});

function offsetOf(doc: Text, lineNumber: number, column: number): number {
  const { from, text } = doc.line(Math.min(lineNumber, doc.lines));
  let offset = 0;
  for (let left = column - 1; left > 0 && offset < text.length; --left) {
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return from + offset;
}

const rangeOf = (doc: Text, place: Place) => ({
  from: offsetOf(doc, place.line, place.column),
  to: offsetOf(doc, place.end_line, place.end_column),
});

function summaryOf(problems: Problem[]): string {
  const counts = ["error", "warning", "note"].flatMap((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count > 0 ? [countOf(count, severity)] : [];
  });
  const more = problems.length > MOST_LISTED ? `; the first ${MOST_LISTED} are listed` : "";
  return counts.length > 0 ? counts.join(", ") + more : "No problems";
}

function show(editor: EditorView, name: string, problems: Problem[]): void {
  const { doc } = editor.state;
  const placeOf = (place: Place) => {
    const goThere = () => {
      const anchor = rangeOf(editor.state.doc, place).from;
      editor.dispatch({ selection: { anchor }, scrollIntoView: true });
      editor.focus();
    };
    return place.file === name
      ? make("button", { className: "place", onclick: goThere }, `line ${place.line}`)
      : `${place.file}, line ${place.line}`;
  };
  const fixOf = (edits: Problem["edits"]) => () => {
    // A fix fits only the text that it was made for, and the next check is on its way.
    if (editor.state.doc === doc) {
      applyChanges(editor, edits.map((edit) => ({ ...rangeOf(doc, edit), insert: edit.text })));
      editor.focus();
    }
  };
  // Where there are two fixes, each is named by what it writes.
  const fixesOf = ({ edits, other_edits: others = [] }: Problem) =>
    [edits, others].filter((fix) => fix.length > 0).map((fix) => ({
      name: others.length > 0 ? `Write ${fix[0].text.trim().slice(0, 20)}` : "Fix",
      apply: fixOf(fix),
    }));
  const itemOf = (problem: Problem) =>
    make("li", { className: problem.severity },
      ...fixesOf(problem).map((fix) => button(fix.apply, fix.name)),
      make("p", {}, make("strong", {}, `${problem.severity}: `), ...prose(problem.message), " ",
        placeOf(problem)),
      ...problem.notes.slice(0, 6).map((note) =>
        make("p", {}, ...prose(note.message), " ", placeOf(note))),
      ...[...problem.details, problem.help && `help: ${problem.help}`].map((line) =>
        make("p", {}, ...prose(line))));

  const listed = problems.slice(0, MOST_LISTED);
  const marks = listed.filter((problem) => problem.file === name).map((problem) => ({
    ...rangeOf(doc, problem),
    severity: problem.severity === "note" ? ("info" as const) : problem.severity,
    message: inPageWords([problem.message, problem.help].join("\n").trim()),
    actions: fixesOf(problem),
  }));
  editor.dispatch(setDiagnostics(editor.state, marks));
  list.replaceChildren(...listed.map(itemOf));
  setText(summary, summaryOf(problems));
}

export function check(editor: EditorView, game: Game): void {
  start(async (signal) => {
    show(editor, game.name, (await typing.ask("check", game, {}, signal)).diagnostics);
  });
}
