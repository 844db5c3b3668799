// Users' text enters the page only through these, as text nodes.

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

/** janken's messages put names between backticks. */
export const prose = (text: string): (Node | string)[] =>
  text.split(/`([^`]+)`/).map((piece, i) => (i % 2 ? make("code", { dir: "auto" }, piece) : piece));

/** Leaves the same text alone, so that a screen reader does not say it again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** Shows a message above the panes until it is dismissed; "" dismisses it. */
export function notify(message: string): void {
  setText(byId("notice", HTMLElement), message);
}

/** The dialog that the button `NAME-button` opens, and its line for messages. */
export function dialogOf(name: string, onOpen: () => void) {
  const dialog = byId(name, HTMLDialogElement);
  const say = (message: string) => setText(byId(`${name}-message`, HTMLElement), message);
  const open = () => {
    say("");
    dialog.showModal();
    onOpen();
  };
  byId(`${name}-button`, HTMLButtonElement).onclick = open;
  return { dialog, say, open };
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
