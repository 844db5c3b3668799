// @ts-check
// The forms work by themselves. This plays without leaving the page, and adds keys and a search.

import {
  checkedHand, choose, chooseNext, drawChoices, labelOf, radios, searchBox, showOverflow,
} from "./choices.js";
import { adopt, fetchPage, follow, part } from "./page.js";

/** The fists pump for so long, and a round is in view for so long before the next can start. */
const suspenseMs = 350;
const restMs = 250;
const giveUpMs = 4000;

const throwForm = /** @type {HTMLFormElement} */ (part("throw"));

function isBusy() {
  return part("shoot").hasAttribute("aria-disabled");
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * The choices stay as they are, with their scrolling, unless the file has changed.
 * @param {Document} page
 * @param {string[]} ids
 */
function update(page, ids) {
  const isEdited = part("notices", page).dataset.tag !== part("notices").dataset.tag;
  adopt(page, isEdited ? [...ids, "choices", "keys"] : ids);
  if (isEdited) {
    drawChoices();
  }
}

/**
 * A form that gets no answer keeps its ticket, so however often it is sent, it counts once.
 * @param {HTMLFormElement} form
 */
async function send(form) {
  const body = new URLSearchParams();
  new FormData(form).forEach((value, name) => body.append(name, String(value)));
  body.delete("redirect");
  const isThrow = form === throwForm;
  const box = searchBox();
  if (isThrow) {
    choose(checkedHand());
    part("round").className = "throwing";
  } else {
    body.set("action", /** @type {HTMLButtonElement} */ (part("again")).value);
  }
  if (box && box.value !== "") {
    box.value = "";
    drawChoices();
  }
  const stop = new AbortController();
  setTimeout(() => stop.abort(), giveUpMs);
  const url = `/?lang=${document.documentElement.lang}`;
  const answer = fetchPage(url, { method: "POST", body, signal: stop.signal });
  const [page] = await Promise.all([answer, pause(isThrow ? suspenseMs : 0)]);
  if (page) {
    update(page, ["score", "round", "fields"]);
  } else if (isThrow) {
    part("round").className = "failed";
  }
  await pause(restMs);
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  const { key, target } = event;
  const box = searchBox();
  const isTyping = box !== null && target === box && box.value !== "";
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  const keyed = radios().find((radio) =>
    Array.from(labelOf(radio).querySelectorAll("kbd")).some((kbd) => kbd.textContent === key));
  const hasOwnEnter = target instanceof Element && target.closest("a, #again") !== null;
  if (step && !(isTyping && /Left|Right/.test(key))) {
    event.preventDefault();
    chooseNext(step);
  } else if (keyed || (key === "Enter" && !hasOwnEnter)) {
    event.preventDefault();
    if (event.repeat || isBusy() || (isTyping && !part("no-match").hidden)) {
      return;
    }
    if (keyed) {
      choose(keyed.value);
      keyed.focus();
    }
    throwForm.requestSubmit();
  } else if (key === "Enter" && event.repeat) {
    event.preventDefault();
  } else if (box && /^\S$/u.test(key)) {
    box.focus();
  }
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!isBusy() && event.target instanceof HTMLFormElement) {
    part("shoot").setAttribute("aria-disabled", "true");
    await send(event.target);
    part("shoot").removeAttribute("aria-disabled");
  }
});

// A click on the match that a search has already checked is a choice too.
throwForm.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "radio") {
    choose(target.value);
  }
});

throwForm.addEventListener("input", ({ target }) => {
  if (target === searchBox()) {
    drawChoices();
  }
});

// A hand that the search has hidden cannot show the browser's "choose one" bubble.
throwForm.addEventListener("invalid", (event) => {
  if (event.target instanceof HTMLElement && event.target.offsetParent === null) {
    event.preventDefault();
  }
}, true);

document.addEventListener("keydown", (event) => {
  if (!(event.isComposing || event.ctrlKey || event.altKey || event.metaKey)) {
    pressed(event);
  }
});

new ResizeObserver(showOverflow).observe(part("cards"));
drawChoices();
follow(() => ({ seen: part("score").dataset.seen || "" }), (page) => update(page, []));
