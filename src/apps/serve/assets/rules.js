// @ts-check

import { adopt, fetchInTheEnd, follow, part } from "./page.js";
import { attachRules } from "./rules_view.js";

const showRules = attachRules(part("view"),
  (first, second) => fetchInTheEnd("/rules/look-up", { first, second }),
  (question) => fetchInTheEnd("/rules/answer", question));

// The address holds the pick, so that it survives a reload and can be shared.
part("view").addEventListener("picked", (event) => {
  const address = new URL(location.href);
  for (const [seat, name] of Object.entries(/** @type {CustomEvent} */ (event).detail)) {
    if (name) {
      address.searchParams.set(seat, name);
    } else {
      address.searchParams.delete(seat);
    }
  }
  history.replaceState(null, "", address);
});

follow(() => ({}), (page) => {
  adopt(page, ["findings"]);
  showRules(part("view", page).innerHTML);
});
