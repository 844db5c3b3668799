// @ts-check
// The list of hands. It is drawn from two facts: the hand that the player chose, and the search.
// A search only proposes its best match, so erasing it brings the chosen hand back.

import { part } from "./page.js";
import { matches } from "./search.js";

/** The radio buttons that are shown, in their order on the screen. */
let shown = radios();
let chosen = checkedHand();

export function radios() {
  return Array.from(part("cards").querySelectorAll("input"));
}

export function searchBox() {
  return /** @type {HTMLInputElement | null} */ (document.getElementById("search"));
}

/** Empty if there is none. */
export function checkedHand() {
  const checked = radios().find((radio) => radio.checked);
  return checked ? checked.value : "";
}

/** @param {HTMLInputElement} radio */
export function labelOf(radio) {
  return /** @type {HTMLLabelElement} */ (radio.parentElement);
}

/** The button takes room from the list, so the list is measured without it. */
export function showOverflow() {
  const cards = part("cards");
  const top = cards.scrollTop;
  part("more").hidden = true;
  part("more").hidden = cards.scrollHeight <= cards.clientHeight + 4;
  cards.scrollTop = top;
}

/** Scrolls on by most of the list's height, or from its end back to its start. */
export function showMore() {
  const cards = part("cards");
  const isAtEnd = cards.scrollTop + cards.clientHeight >= cards.scrollHeight - 4;
  cards.scrollTop = isAtEnd ? 0 : cards.scrollTop + 0.8 * cards.clientHeight;
}

/** @param {string} hand */
function check(hand) {
  for (const radio of radios()) {
    radio.checked = radio.value === hand;
    if (radio.checked) {
      labelOf(radio).scrollIntoView({ block: "nearest" });
    }
  }
}

export function drawChoices() {
  const all = radios();
  const box = searchBox();
  const query = box ? box.value.trim() : "";
  const spellings = all.map((radio) => (labelOf(radio).dataset.spellings || "").split("|"));
  const found = query ? matches(query, spellings).map((at) => all[at]) : all;
  shown = found.length > 0 ? found : all.filter((radio) => radio.value === chosen);
  const places = new Map(shown.map((radio, place) => [radio, place]));
  for (const radio of all) {
    labelOf(radio).hidden = !places.has(radio);
    labelOf(radio).style.order = String(places.get(radio));
  }
  if (box) {
    part("no-match").hidden = found.length > 0;
  }
  check(query && found.length > 0 ? found[0].value : chosen);
  showOverflow();
}

/** @param {string} hand */
export function choose(hand) {
  chosen = hand;
  check(hand);
}

/**
 * The nearest hand in the next row, going on from the last row to the first.
 * @param {HTMLInputElement[]} onwards The other hands, in the order in which they are passed.
 * @param {HTMLInputElement} start
 */
function inNextRow(onwards, start) {
  /** @param {HTMLInputElement} radio */
  const topOf = (radio) => labelOf(radio).offsetTop;
  /** @param {HTMLInputElement} radio */
  const middleOf = (radio) => labelOf(radio).offsetLeft + labelOf(radio).offsetWidth / 2;
  /** @param {HTMLInputElement} radio */
  const distance = (radio) => Math.abs(middleOf(radio) - middleOf(start));
  const first = onwards.find((radio) => topOf(radio) !== topOf(start));
  return first && onwards.filter((radio) => topOf(radio) === topOf(first))
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {string} arrow The key's name. In a list of one row, Down is as Right. */
export function chooseTowards(arrow) {
  const at = shown.findIndex((radio) => radio.checked);
  const onwards = [...shown.slice(at + 1), ...shown.slice(0, Math.max(at, 0))];
  if (at >= 0 && /Left|Up/.test(arrow)) {
    onwards.reverse();
  }
  const next = (at >= 0 && /Up|Down/.test(arrow) && inNextRow(onwards, shown[at])) || onwards[0];
  if (next) {
    choose(next.value);
    if (document.activeElement !== searchBox()) {
      next.focus();
    }
  }
}
