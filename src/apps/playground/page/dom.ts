// Users' text enters the page only through these, as text nodes.
import { isolated } from "./bidi";
import type { Game } from "./jobs";

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) {
    throw new Error(`the page has no ${id}`);
  }
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(onclick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  return make("button", { type: "button", onclick }, ...children);
}

/** An item of a list of choices: a button with a title, and under that what it leads to. */
export function choice(title: string, detail: string, onclick: () => void): HTMLLIElement {
  return make("li", {},
    button(onclick, make("span", {}, ...isolated(title)), make("small", {}, ...prose(detail))));
}

/** What the page calls the commands that messages name. */
const COMMANDS: Record<string, string | undefined> = {
  balance: "Balance",
  estimate: "Match results",
  import: "Import a table",
  list: "Open",
  show: "Export",
};

export const inPageWords = (text: string): string =>
  text.replace(/`janken (\w+)[^`]*`/g, (call, command: string) =>
    (Object.hasOwn(COMMANDS, command) ? `“${COMMANDS[command]}”` : call));

/** janken's messages put names between backticks. */
export const prose = (text: string): (Node | string)[] =>
  inPageWords(text).split(/`([^`]+)`/)
    .flatMap((piece, i) => (i % 2 ? make("code", { dir: "auto" }, piece) : isolated(piece)));

/** Whether typing and pasting there change a text. */
export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && (target.matches(":read-write") || !!target.closest(".cm-editor"));

export function download({ name, text }: Game): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Leaves the same text alone, so that a screen reader does not say it again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) {
    element.replaceChildren(...isolated(text));
  }
}

/** Shows a message above the panes until it is dismissed; "" dismisses it. */
export function notify(message: string): void {
  setText(byId("notice", HTMLElement), message);
}

export const openDialogs = () => document.querySelectorAll<HTMLDialogElement>("dialog[open]");

export function closeDialogs(): void {
  openDialogs().forEach((dialog) => dialog.close());
}

/** The dialog that the button `NAME-button` opens, and its line for messages. */
export function dialogOf(name: string, onOpen: () => void) {
  const dialog = byId(name, HTMLDialogElement);
  const say = (message: string) => setText(byId(`${name}-message`, HTMLElement), message);
  const open = () => {
    dialog.querySelector(".message")?.replaceChildren();
    dialog.showModal();
    dialog.scrollTop = 0;
    onOpen();
  };
  byId(`${name}-button`, HTMLButtonElement).onclick = open;
  return { dialog, say, open };
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
