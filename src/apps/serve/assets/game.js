// @ts-check
// The form works by itself. This plays without leaving the page, and adds keys and a search.

import { adopt, fetchPage, part } from "./page.js";

const form = /** @type {HTMLFormElement} */ (part("game"));

/** Each round waits for the last, whose score it must send. */
let lastRound = Promise.resolve();

function choices() {
  return Array.from(form.querySelectorAll("label"));
}

/** @param {HTMLLabelElement} choice */
function radioOf(choice) {
  return /** @type {HTMLInputElement} */ (choice.control);
}

/**
 * @param {HTMLLabelElement} choice
 * @param {string} selector
 */
function textOf(choice, selector) {
  const element = choice.querySelector(selector);
  return (element && element.textContent) || "";
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFKC").toLowerCase().trim();
}

/** @param {string} hand */
async function play(hand) {
  const body = new URLSearchParams({ hand });
  for (const field of part("score").querySelectorAll("input")) {
    body.append(field.name, field.value);
  }
  const page = await fetchPage(form.action, { method: "POST", body });
  if (page !== null) {
    // The choices stay, with their focus and their scrolling, unless the file has changed.
    const edited = part("choices", page).dataset.snapshot !== part("choices").dataset.snapshot;
    adopt(page, ["notices", "round", "score", ...(edited ? ["choices"] : [])]);
  }
}

/**
 * Leaves the hands that match, and chooses the best of them, so that Enter plays it.
 * @param {string} query
 */
function search(query) {
  const wanted = folded(query);
  /** @param {HTMLLabelElement} choice */
  const names = (choice) => [radioOf(choice).value, textOf(choice, "b")].map(folded);
  for (const choice of choices()) {
    choice.hidden = !names(choice).some((name) => name.includes(wanted));
  }
  if (wanted !== "") {
    const shown = choices().filter((choice) => !choice.hidden);
    const best = shown.find((choice) => names(choice).includes(wanted)) || shown[0];
    for (const choice of choices()) {
      radioOf(choice).checked = choice === best;
    }
  }
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  const typing = event.target === document.getElementById("search");
  if (typing || event.repeat || event.ctrlKey || event.altKey || event.metaKey) {
    return;
  }
  const keyed = choices().find((choice) => textOf(choice, "kbd") === event.key);
  if (keyed) {
    radioOf(keyed).checked = true;
    radioOf(keyed).focus();
    form.requestSubmit();
  } else if (event.target === document.body && event.key === "Enter") {
    form.requestSubmit();
  } else if (event.target === document.body && /^Arrow(Left|Right)$/.test(event.key)) {
    const radios = choices().filter((choice) => !choice.hidden).map(radioOf);
    const start = radios.find((radio) => radio.checked) || radios[0];
    if (start) {
      event.preventDefault();
      start.checked = true;
      start.focus();
    }
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const hand = String(new FormData(form).get("hand"));
  lastRound = lastRound.then(() => play(hand));
});

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.id === "search") {
    search(target.value);
  }
});

// A hand that the search has hidden cannot show the browser's "choose one" bubble.
form.addEventListener("invalid", (event) => {
  if (event.target instanceof HTMLElement && event.target.offsetParent === null) {
    event.preventDefault();
  }
}, true);

document.addEventListener("keydown", pressed);
document.body.classList.add("scripted");
