// The dialog that makes the game fair, as one edit that can be undone.
import { undo } from "@codemirror/commands";
import { currentGame, editor } from "./desk";
import { byId, countOf, dialogOf, make } from "./dom";
import { applyChanges } from "./editor";
import { latest, tasks } from "./engine";

const MOST_LISTED = 200;

export function setUpBalance(): void {
  const form = byId("balance-form", HTMLFormElement);
  const list = byId("changes", HTMLUListElement);
  const takeBack = byId("unbalance", HTMLButtonElement);
  const listChanges = (changes: string[]) => {
    const items = changes.slice(0, MOST_LISTED).map((change) => make("li", {}, change));
    list.replaceChildren(...items);
    takeBack.hidden = changes.length === 0;
  };
  const { dialog, say } = dialogOf("balance", () => listChanges([]));
  const start = latest(say);
  dialog.onclose = () => start(() => undefined);

  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = new FormData(form);
    const request = { goal: fields.get("goal") as string, no_draws: fields.has("no-draws") };
    say("Searching… Close this to stop.");
    start(async (signal) => {
      const { text, changes } = await tasks.ask("balance", currentGame(), request, signal);
      if (changes.length === 0) {
        say("The game already meets this goal.");
        return;
      }
      applyChanges(editor, { from: 0, to: editor.state.doc.length, insert: text });
      listChanges(changes);
      const more = changes.length > MOST_LISTED ? ` These are the first ${MOST_LISTED}.` : "";
      say(`Made ${countOf(changes.length, "change")}.${more}`);
    });
  };
  takeBack.onclick = () => {
    undo(editor);
    byId("run-balance", HTMLButtonElement).focus();
    listChanges([]);
    say("The changes are undone.");
  };
}
