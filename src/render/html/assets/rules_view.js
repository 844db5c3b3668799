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
 * @param {HTMLElement} container Holds a rules view, or will.
 * @param {(first: string, second: string) => Promise<string>} lookUp Gives `look_up`'s markup.
 * @returns {(markup: string) => void} Puts in a new view, and keeps the reader's place and pick.
 */
export function attachRules(container, lookUp) {
  let latestQuestion = 0;

  /** @returns {HTMLSelectElement[]} */
  const lists = () => Array.from(container.querySelectorAll("#rules-pick select"));

  async function answer() {
    const question = ++latestQuestion;
    const [first, second] = lists().map((list) => list.value);
    markPicked(container, lists());
    const markup = first || second ? await lookUp(first, second) : "";
    const sheet = container.querySelector("#rules-answer");
    if (sheet && question === latestQuestion) {
      morphChildren(sheet, parsed(markup));
    }
  }

  /** @param {number[]} places */
  function pick(places) {
    lists().forEach((list, seat) => {
      list.selectedIndex = Math.max(places[seat], 0);
    });
    container.querySelectorAll("#rules-answer").forEach((sheet) => sheet.scrollTo(0, 0));
    answer();
  }

  container.addEventListener("click", ({ target }) => {
    const [firstList] = lists();
    const places = firstList && target instanceof Element && placesAt(target, firstList);
    if (places) {
      pick(places);
    }
  });
  container.addEventListener("change", () => {
    pick(lists().map((list) => list.selectedIndex));
    scrollToPicked(container);
  });
  container.addEventListener("reset", (event) => {
    event.preventDefault();
    pick([0, 0]);
  });
  container.addEventListener("submit", (event) => event.preventDefault());
  if (lists().length > 0) {
    markPicked(container, lists());
  }

  return (markup) => {
    const names = lists().map((list) => list.value);
    const view = parsed(markup);
    // The old answer stays until the new one comes, so that nothing flickers.
    const [old, fresh] = [container, view].map((root) => root.querySelector("#rules-answer"));
    if (old && fresh) {
      fresh.replaceWith(old.cloneNode(true));
    }
    morphChildren(container, view);
    lists().forEach((list, seat) => {
      list.value = names[seat] || "";
      list.selectedIndex = Math.max(list.selectedIndex, 0);
    });
    if (lists().length > 0) {
      answer();
    }
  };
}
