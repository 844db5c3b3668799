// @ts-check
// Keeps the page level with the file.

import { adopt, fetchPage, part } from "./page.js";

const pauseMs = 500;

async function follow() {
  if (!document.hidden) {
    const headers = { "If-None-Match": part("rules").dataset.tag || "" };
    const page = await fetchPage(location.href, { headers });
    if (page !== null) {
      adopt(page, ["rules"]);
    }
  }
  setTimeout(follow, pauseMs);
}

setTimeout(follow, pauseMs);
