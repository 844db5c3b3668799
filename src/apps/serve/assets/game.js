// @ts-check
// The forms work by themselves. This plays without leaving the page, and adds keys and a search.

import {
  checkedHand, choose, chooseTowards, drawChoices, labelOf, radios, searchBox, showMore,
  showOverflow,
} from "./choices.js";
import { adopt, fetchPage, follow, part, pause, tagOf } from "./page.js";

/** The fists pump for so long, and a round is in view for so long before the next can start. */
const suspenseMs = 350;
const restMs = 250;
const giveUpMs = 4000;

const throwForm = /** @type {HTMLFormElement} */ (part("throw"));

function isBusy() {
  return part("shoot").hasAttribute("aria-disabled");
}

/** @param {Document} page */
function turnOf(page) {
  return part("fields", page).querySelectorAll("input")[0].getAttribute("value");
}

/**
 * The choices stay as they are, with their scrolling, unless the file or the server has changed.
 * @param {Document} page
 */
function update(page) {
  const isEdited = tagOf(page).split("-")[0] !== tagOf().split("-")[0];
  adopt(page, ["score", "round", "fields", ...(isEdited ? ["choices", "keys"] : [])]);
  if (isEdited) {
    drawChoices();
  }
}

/**
 * A throw that got no whole answer has counted only if the turn has moved on.
 * @param {Document} page
 */
function catchUp(page) {
  if (!isBusy()) {
    const isLost = part("round").className === "unsure" && turnOf(page) === turnOf(document);
    update(page);
    if (isLost) {
      part("round").className = "failed";
    }
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function send(form, button) {
  const body = new URLSearchParams();
  new FormData(form).forEach((value, name) => body.append(name, String(value)));
  body.delete("redirect");
  const isThrow = form === throwForm;
  const box = searchBox();
  if (isThrow) {
    choose(checkedHand());
    part("round").className = "throwing";
  } else if (button instanceof HTMLButtonElement) {
    body.set(button.name, button.value);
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
    update(page);
  } else if (isThrow) {
    part("round").className = "unsure";
    // No page has this tag, so `follow` fetches one as soon as the server answers.
    part("notices").dataset.tag += "?";
  }
  await pause(restMs);
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  const { key, target } = event;
  const box = searchBox();
  const isTyping = box !== null && target === box && box.value !== "";
  const scrollsText = target === part("reason") && /Up|Down/.test(key);
  const movesCaret = isTyping && /Left|Right/.test(key);
  const keyed = radios().find((radio) =>
    Array.from(labelOf(radio).querySelectorAll("kbd")).some((kbd) => kbd.textContent === key));
  const hasOwnEnter = target instanceof Element && target.closest("a, #again, #restore") !== null;
  if (key.startsWith("Arrow") && !scrollsText && !movesCaret) {
    event.preventDefault();
    chooseTowards(key);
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
    await send(event.target, event.submitter);
    part("shoot").removeAttribute("aria-disabled");
  }
});

// A click on the match that a search has already checked is a choice too.
throwForm.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "radio") {
    choose(target.value);
  } else if (target === part("more")) {
    showMore();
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

new ResizeObserver(showOverflow).observe(part("choices"));
drawChoices();
follow(() => ({ seen: part("score").dataset.seen || "" }), catchUp);
