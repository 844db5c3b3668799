// @ts-check
// The server draws everything. A script only fetches the page again, and moves parts of it in.

import { morph } from "./morph.js";

const pauseMs = 500;
const patienceMs = 3000;

/**
 * @param {string} id
 * @param {Document} page
 * @returns {HTMLElement}
 */
export function part(id, page = document) {
  const element = page.getElementById(id);
  if (element === null) {
    throw new Error(`the page has no #${id}`);
  }
  return element;
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Shows a notice for as long as the server is silent or gone.
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<string | null>} Null unless a whole answer came.
 */
async function fetchText(url, options = {}) {
  /** @param {boolean} isOffline */
  const notify = (isOffline) => part("offline").toggleAttribute("hidden", !isOffline);
  const worry = setTimeout(notify, patienceMs, true);
  try {
    const text = await (await fetch(url, { cache: "no-store", ...options })).text();
    notify(false);
    return text;
  } catch (error) {
    notify(true);
    return null;
  } finally {
    clearTimeout(worry);
  }
}

/**
 * Asks again until the server is back.
 * @param {string} path
 * @param {Record<string, string>} fields
 */
export async function fetchInTheEnd(path, fields) {
  const query = new URLSearchParams({ lang: document.documentElement.lang, ...fields });
  for (;;) {
    const text = await fetchText(`${path}?${query}`);
    if (text !== null) {
      return text;
    }
    await pause(pauseMs);
  }
}

/**
 * The ETag of what a page shows.
 * @param {Document} page
 */
export function tagOf(page = document) {
  return part("notices", page).dataset.tag || "";
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<Document | null>} The page, unless it is unchanged or did not come.
 */
export async function fetchPage(url, options) {
  const text = await fetchText(url, options);
  const page = new DOMParser().parseFromString(text || "", "text/html");
  return page.getElementById("title") === null ? null : page;
}

/**
 * @param {Document} page
 * @param {string[]} ids The parts to take from it, besides its title and its notices.
 */
export function adopt(page, ids) {
  document.title = page.title;
  for (const id of ["title", "notices", ...ids]) {
    morph(part(id), part(id, page));
  }
}

/**
 * Keeps the page level with the file and the score, in the language that it has.
 * @param {() => Record<string, string>} fields More of the query.
 * @param {(page: Document) => void} changed
 */
export async function follow(fields, changed) {
  for (;;) {
    await pause(pauseMs);
    const query = new URLSearchParams({ lang: document.documentElement.lang, ...fields() });
    const headers = { "If-None-Match": tagOf() };
    const page = !document.hidden && await fetchPage(`?${query}`, { headers });
    // A throw may have brought a newer page in the meantime.
    if (page && tagOf() === headers["If-None-Match"]) {
      changed(page);
    }
  }
}
