// Right-to-left names in a left-to-right line. Left alone, such a name turns round the numbers and
// the names that follow it, so that a row of a chart reads backwards.
import {
  Decoration, Direction, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate,
} from "@codemirror/view";

const LETTER = "\\u0590-\\u08FF\\uFB1D-\\uFDFF\\uFE70-\\uFEFC";

/** Right-to-left words, with what may stand between them in one name. */
const WORDS = `[${LETTER}](?:['"’._ \\u200C-]{0,2}[${LETTER}])*`;

/** The text as nodes, with each such name in a `<bdi>`. */
export const isolated = (text: string): (Node | string)[] =>
  text.split(new RegExp(`(${WORDS})`)).map((piece, i) =>
    (i % 2 ? Object.assign(document.createElement("bdi"), { textContent: piece }) : piece));

const marker = new MatchDecorator({
  regexp: new RegExp(WORDS, "g"),
  decoration: Decoration.mark({ attributes: { dir: "rtl" }, bidiIsolate: Direction.RTL }),
});

/** The same for the editor. */
export const isolation = ViewPlugin.define((view) => ({
  marks: marker.createDeco(view),
  update(update: ViewUpdate) {
    this.marks = marker.updateDeco(update, this.marks);
  },
}), {
  provide: (plugin) => [EditorView.outerDecorations, EditorView.bidiIsolatedRanges].map((facet) =>
    facet.of((view) => view.plugin(plugin)?.marks ?? Decoration.none)),
});
