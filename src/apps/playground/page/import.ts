// The dialog that makes a game of a pasted table, and asks janken's questions with buttons.
import { openNew } from "./desk";
import { button, byId, dialogOf, make, notify, prose } from "./dom";
import { JobError, latest, tasks } from "./engine";
import type { Offer } from "./jobs";
import { onFile } from "./open";
import { labelOf, setOption, worded } from "./options";

export function setUpImport(): void {
  const form = byId("import-form", HTMLFormElement);
  const table = byId("table", HTMLTextAreaElement);
  const answers = byId("answers", HTMLUListElement);
  const { dialog, say } = dialogOf("import", () => {
    byId("open", HTMLDialogElement).close();
    answers.replaceChildren();
  });
  const start = latest(say);

  function answer({ options, effect }: Offer): HTMLLIElement {
    const choose = () => {
      options.forEach(setOption);
      byId("import-options", HTMLDetailsElement).open = true;
      form.requestSubmit();
    };
    const title = make("bdi", {}, options.map(labelOf).join("; "));
    return make("li", {}, button(choose, title, make("small", { dir: "auto" }, ...prose(effect))));
  }

  dialog.onclose = () => start(() => undefined);
  onFile("table-file", say, (_, text) => (table.value = text));
  form.onsubmit = (event) => {
    event.preventDefault();
    say("Reading…");
    answers.replaceChildren();
    const given = [...new FormData(form)].filter(([, value]) => value !== "");
    const options = Object.fromEntries(given) as Record<string, string>;
    const file = { name: "table", text: table.value };
    start(async (signal) => {
      try {
        const { text, account } = await tasks.ask("import", file, { options }, signal);
        dialog.close();
        // The options were for this table, and would misread the next.
        form.reset();
        table.value = file.text;
        notify(worded(account));
        openNew({ name: "imported.yaml", text });
      } catch (error) {
        answers.replaceChildren(...(error instanceof JobError ? error.offers : []).map(answer));
        throw error;
      }
    });
  };
}
