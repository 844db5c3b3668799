// What `estimate` makes of match results: each figure drawn in its range, and the command's report.
import { byId, countOf, download, make, setText } from "./dom";
import type { Estimated } from "./jobs";

interface Ranged {
  name: string;
  value: number;
  range: [number, number];
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

export const headlineOf = ({ report }: Estimated): string =>
  `${countOf(report.games, "game")} among ${countOf(report.hands.length, "hand")}`;

function rangeRow({ name, value, range: [low, high] }: Ranged): HTMLTableRowElement {
  const bar = make("div", { className: "range" });
  for (const [property, share] of Object.entries({ low, value, high })) {
    bar.style.setProperty(`--${property}`, percent(share));
  }
  return make("tr", {},
    make("th", { scope: "row" }, make("bdi", {}, name)),
    make("td", {}, percent(value)),
    make("td", {}, bar, make("small", {}, `${percent(low)} to ${percent(high)}`)));
}

/** With no results, it clears the place. `openChart` gets the estimated chart as a ruleset. */
export function showEstimate(
  results: Estimated | undefined,
  stem = "",
  openChart: (text: string) => void = () => undefined,
): void {
  byId("estimate", HTMLElement).hidden = !results;
  if (!results) {
    return;
  }
  const { report: { hands }, text, svg, yaml } = results;
  const shares = hands.flatMap(({ name, share, share_range: range }) =>
    (share !== null && range !== null && range[1] > 0 ? [{ name, value: share, range }] : []));
  byId("rates", HTMLElement).replaceChildren(
    ...hands.map(({ name, rate, range }) => rangeRow({ name, value: rate, range })));
  byId("shares", HTMLElement).replaceChildren(
    ...shares.sort((a, b) => b.value - a.value).map(rangeRow));
  byId("shares-box", HTMLElement).hidden = yaml === null;
  byId("too-few", HTMLElement).hidden = yaml !== null;
  setText(byId("report", HTMLElement), text);
  const chart = byId("open-chart", HTMLButtonElement);
  chart.hidden = yaml === null;
  chart.onclick = () => openChart(yaml ?? "");
  byId("save-report", HTMLButtonElement).onclick = () => download({ name: `${stem}.txt`, text });
  byId("save-picture", HTMLButtonElement).onclick =
    () => download({ name: `${stem}.svg`, text: svg });
}
