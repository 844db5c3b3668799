// The dialog that puts a game in the editor: a kept one, a built-in or a file.
import { currentKey, keepEdits, openExample, openKept, openNew } from "./desk";
import { button, byId, dialogOf, make, notify } from "./dom";
import { latest, tasks } from "./engine";
import { type Builtin, MOST_BYTES } from "./jobs";
import * as shelf from "./shelf";

const NEW_GAME = `name: My game
rules:
  - cycle: [fox, hen, viper]  # Each beats the next, and the last beats the first.
`;

/** Hands the text of each file that is chosen to `use`. */
export function onFile(
  id: string,
  say: (message: string) => void,
  use: (file: File, text: string) => void,
): void {
  const input = byId(id, HTMLInputElement);
  const start = latest(say);
  input.onchange = () => start(async (signal) => {
    const file = input.files?.[0];
    input.value = "";
    if (file && file.size > MOST_BYTES) {
      say(`${file.name} is larger than the limit of 4 MiB.`);
    } else if (file) {
      const text = new Uint8Array(await file.arrayBuffer());
      use(file, (await tasks.ask("decode", { name: file.name, text }, {}, signal)).text);
    }
  });
}

export function setUpOpen(builtins: Builtin[]): void {
  const { dialog, say } = dialogOf("open", listKept);
  const closing = (open: () => void) => () => {
    dialog.close();
    notify("");
    open();
  };
  const choice = (open: () => void, title: string, detail: string) =>
    button(closing(open), make("bdi", {}, title), make("small", { dir: "auto" }, detail));

  function listKept(): void {
    keepEdits();
    const games = shelf.all();
    byId("kept-section", HTMLElement).hidden = games.length === 0;
    byId("kept", HTMLUListElement).replaceChildren(...games.map((game) => {
      const remove = () => {
        if (confirm(`Delete ${game.name} from this browser?`)) {
          shelf.remove(game.key);
          listKept();
        }
      };
      const title = /^name:(.{0,80})/m.exec(game.text)?.[1] ?? "";
      const detail = `${title} · ${new Date(game.time).toLocaleString()}`.replace(/^ · /, "");
      return make("li", {}, choice(() => openKept(game), game.name, detail),
        game.key === currentKey() ? make("small", {}, "open now") : button(remove, "Delete"));
    }));
  }

  byId("builtins", HTMLUListElement).append(...builtins.map(({ name, description, text }) =>
    make("li", {}, choice(() => openExample(name, text), name, description))));
  byId("new-game", HTMLButtonElement).onclick =
    closing(() => openNew({ name: "game.yaml", text: NEW_GAME }));
  onFile("ruleset-file", say, ({ name }, text) => closing(() => openNew({ name, text }))());
}
