// @ts-check
// The view's two lists hold the picked hands. A click on a name, a cell or the picture sets them.

import { morphChildren } from "./morph.js";

/** @param {string} markup */
function parsed(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

/**
 * The index in each of the two lists that a click on `target` picks. Index 0 means any hand.
 * @param {Element} target
 * @param {HTMLSelectElement} firstList
 * @returns {number[] | null}
 */
function placesAt(target, firstList) {
  const cell = target.closest(".grid :is(td, th)");
  if (cell instanceof HTMLTableCellElement && cell.parentNode instanceof HTMLTableRowElement) {
    return [cell.parentNode.rowIndex, cell.cellIndex];
  }
  const hand = target.closest("svg g:has(> title)");
  const title = hand && hand.querySelector("title");
  const options = Array.from(firstList.options);
  return title ? [options.findIndex((option) => option.title === title.textContent), 0] : null;
}

/**
 * @param {HTMLElement} container
 * @param {HTMLSelectElement[]} lists
 */
function markPicked(container, lists) {
  container.querySelectorAll(".picked").forEach((part) => part.classList.remove("picked"));
  const [row, column] = lists.map((list) => list.selectedIndex);
  const grid = container.querySelector(".grid");
  if (grid instanceof HTMLTableElement) {
    for (const [down, across] of [[row, 0], [0, column], [row, column]]) {
      grid.rows[down].cells[across].classList.toggle("picked", down + across > 0);
    }
  }
  const labels = lists.map((list) => list.selectedOptions[0].title);
  for (const title of container.querySelectorAll("svg title")) {
    if (title.parentElement && labels.includes(title.textContent || "")) {
      title.parentElement.classList.add("picked");
    }
  }
}

/**
 * Scrolls the table in its own box, and leaves the page where it is.
 * @param {HTMLElement} container
 */
function scrollToPicked(container) {
  const box = container.querySelector("#rules-matrix .scroller");
  const row = container.querySelector("tbody th.picked");
  const column = container.querySelector("thead th.picked");
  if (box) {
    const { top, left, width, height } = box.getBoundingClientRect();
    box.scrollBy(column ? column.getBoundingClientRect().left - left - width / 2 : 0,
      row ? row.getBoundingClientRect().top - top - height / 3 : 0);
  }
}

/**
 * A form's fields, without the empty ones.
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>}
 */
function fieldsOf(form) {
  const fields = Array.from(new FormData(form), ([name, value]) => [name, String(value)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== ""));
}

/**
 * A list that has lost its hand goes to its first.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} fields
 */
function fill(form, fields) {
  for (const control of form.elements) {
    if (control instanceof HTMLSelectElement) {
      control.value = fields[control.name] || "";
      control.selectedIndex = Math.max(control.selectedIndex, 0);
    } else if (control instanceof HTMLInputElement) {
      control.checked = control.name in fields;
      if (control.type === "number") {
        control.value = fields[control.name] || "";
      }
    }
  }
}

/**
 * @param {HTMLElement} container Holds a rules view, or will.
 * @param {(first: string, second: string) => Promise<string>} lookUp Gives `look_up`'s markup.
 * @param {(question: Record<string, string>) => Promise<string>} ask Gives `answer`'s markup.
 * @returns {(markup: string) => void} Puts in a new view, and keeps the reader's place, pick and
 * questions.
 */
export function attachRules(container, lookUp, ask) {
  /** @type {WeakMap<Element, Promise<string>>} The latest answer that each box waits for. */
  const awaited = new WeakMap();

  const forms = () => Array.from(container.querySelectorAll("form"));

  /** @returns {HTMLSelectElement[]} */
  const lists = () => Array.from(container.querySelectorAll("#rules-pick select"));

  /**
   * @param {Element | null} box
   * @param {Promise<string>} answer
   */
  async function show(box, answer) {
    if (box) {
      awaited.set(box, answer);
      box.setAttribute("aria-busy", "true");
      const markup = await answer;
      if (awaited.get(box) === answer) {
        morphChildren(box, parsed(markup));
        box.removeAttribute("aria-busy");
      }
    }
  }

  /** @param {HTMLFormElement} form */
  function answerForm(form) {
    if (form.id !== "rules-pick") {
      show(form.querySelector(".answer"), ask(fieldsOf(form)));
      return;
    }
    const [first, second] = lists().map((list) => list.value);
    markPicked(container, lists());
    container.dispatchEvent(new CustomEvent("picked", { detail: { first, second } }));
    show(container.querySelector("#rules-answer"),
      first || second ? lookUp(first, second) : Promise.resolve(""));
  }

  /** @param {number[]} places */
  function pick(places) {
    lists().forEach((list, seat) => {
      list.selectedIndex = Math.max(places[seat], 0);
    });
    container.querySelectorAll("#rules-answer").forEach((sheet) => sheet.scrollTo(0, 0));
    forms().filter((form) => form.id === "rules-pick").forEach(answerForm);
  }

  /** @param {HTMLFormElement} form */
  const isAsked = (form) => form.id === "rules-pick" || !form.querySelector(".answer:empty");

  container.addEventListener("click", ({ target }) => {
    const [firstList] = lists();
    const places = firstList && target instanceof Element && placesAt(target, firstList);
    if (places) {
      pick(places);
    }
  });
  container.addEventListener("change", ({ target }) => {
    const form = target instanceof Element && target.closest("form");
    if (form && form.id === "rules-pick") {
      pick(lists().map((list) => list.selectedIndex));
      scrollToPicked(container);
    } else if (form && isAsked(form)) {
      answerForm(form);
    }
  });
  container.addEventListener("reset", (event) => {
    event.preventDefault();
    pick([0, 0]);
  });
  container.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target instanceof HTMLFormElement) {
      answerForm(event.target);
    }
  });
  if (lists().length > 0) {
    markPicked(container, lists());
  }

  return (markup) => {
    const filled = new Map(forms().map((form) => [form.id, fieldsOf(form)]));
    const view = parsed(markup);
    // The old answers stay until the new ones come, so that nothing flickers.
    for (const old of container.querySelectorAll(".answer")) {
      view.querySelectorAll(`#${old.id}`).forEach((box) => box.replaceWith(old.cloneNode(true)));
    }
    morphChildren(container, view);
    for (const form of forms()) {
      fill(form, filled.get(form.id) || fieldsOf(form));
      if (isAsked(form)) {
        answerForm(form);
      }
    }
  };
}
