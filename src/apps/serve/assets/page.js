// @ts-check
// The server draws everything. A script only fetches the page again and moves parts of it in.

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

/**
 * Shows a notice for as long as the server gives no page.
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<Document | null>} The page, unless it is unchanged or did not come.
 */
export async function fetchPage(url, options) {
  try {
    const response = await fetch(url, { cache: "no-store", ...options });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const arrived = page.getElementById("title") !== null;
    part("offline").hidden = arrived || response.status === 304;
    return arrived ? page : null;
  } catch (error) {
    part("offline").hidden = false;
    return null;
  }
}

/**
 * @param {Document} page
 * @param {string[]} ids The parts to take from it, besides its title.
 */
export function adopt(page, ids) {
  document.title = page.title;
  for (const id of ["title", ...ids]) {
    part(id).replaceWith(part(id, page));
  }
}
