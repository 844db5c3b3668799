// @ts-check

import { adopt, fetchText, follow, part } from "./page.js";
import { attachRules } from "./rules_view.js";

const showRules = attachRules(part("view"), (first, second) => {
  const query = new URLSearchParams({ lang: document.documentElement.lang, first, second });
  return fetchText(`/rules/look-up?${query}`);
});

follow(() => ({}), (page) => {
  adopt(page, ["findings"]);
  showRules(part("view", page).innerHTML);
});
