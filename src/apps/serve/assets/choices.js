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

export function showOverflow() {
  part("more").hidden = part("cards").scrollHeight <= part("cards").clientHeight + 4;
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

/** @param {number} step 1 for the next hand that is shown, or -1. */
export function chooseNext(step) {
  const at = shown.findIndex((radio) => radio.checked);
  const next = shown[at < 0 ? 0 : (at + step + shown.length) % shown.length];
  if (next) {
    choose(next.value);
    if (document.activeElement !== searchBox()) {
      next.focus();
    }
  }
}
