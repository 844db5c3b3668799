// The dialog that puts a game in the editor: a kept one, a built-in or a new one.
import { currentKey, goTo, keepEdits, openExample, openKept, openNew } from "./desk";
import { button, byId, choice, dialogOf, make } from "./dom";
import type { Builtin } from "./jobs";
import { titleOf } from "./link";
import * as shelf from "./shelf";

const NEW_GAME = `name: My game
rules:
  - cycle: [fox, hen, viper]  # Each beats the next, and the last beats the first.
`;

function keptItem(game: shelf.Kept): HTMLLIElement {
  const remove = () => {
    if (confirm(`Delete ${game.name} from this browser?`)) {
      shelf.remove(game.key);
      listKept();
    }
  };
  const title = titleOf(game.text) ?? /^[^#\s].{0,60}/m.exec(game.text)?.[0];
  const detail = [title, new Date(game.time).toLocaleString()].filter(Boolean).join(" · ");
  // Another tab may have edited the game since it was listed.
  const item = choice(game.name, detail, () => goTo(openKept, shelf.find(game.key) ?? game));
  item.append(game.key === currentKey() ? make("small", {}, "open now") : button(remove, "Delete"));
  return item;
}

function listKept(): void {
  keepEdits();
  const games = shelf.all();
  byId("kept-section", HTMLElement).hidden = games.length === 0;
  byId("kept", HTMLUListElement).replaceChildren(...games.map(keptItem));
}

export function setUpOpen(builtins: Builtin[]): void {
  dialogOf("open", listKept);
  byId("builtins", HTMLUListElement).append(...builtins.map((builtin) =>
    choice(builtin.name, builtin.description, () => goTo(openExample, builtin))));
  byId("new-game", HTMLButtonElement).onclick =
    () => goTo(openNew, { name: "game.yaml", text: NEW_GAME });
}
