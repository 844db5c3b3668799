// @ts-check
// Finds hands by any of their spellings, however those are typed.

/**
 * Without case, width, accents, spaces or the difference between the two kinds of kana.
 * @param {string} text
 */
function folded(text) {
  return text.normalize("NFKD").toLowerCase()
    .replace(/[\u30a1-\u30f6]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[\s_.'-]|[\u0300-\u036f]|\ufe0f/g, "");
}

/**
 * The letters to add, drop, change or swap to make `query` the start of `spelling`.
 * @param {string} query
 * @param {string} spelling
 */
function typos(query, spelling) {
  const rows = [Array.from({ length: spelling.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= query.length; ++i) {
    const row = [i];
    for (let j = 1; j <= spelling.length; ++j) {
      const swapped = query[i - 1] === spelling[j - 2] && query[i - 2] === spelling[j - 1];
      row.push(Math.min(rows[i - 1][j] + 1, row[j - 1] + 1,
        rows[i - 1][j - 1] + Number(query[i - 1] !== spelling[j - 1]),
        swapped ? rows[i - 2][j - 2] + 1 : Infinity));
    }
    rows.push(row);
  }
  return Math.min(...rows[query.length]);
}

/**
 * The places of the hands that match, best first: whole, by their start, and then anywhere. Only if
 * there is none do near matches count.
 * @param {string} typed
 * @param {string[][]} hands The spellings of each.
 */
export function matches(typed, hands) {
  const query = folded(typed);
  /** @type {((spelling: string) => boolean)[]} */
  const tests = [
    (spelling) => spelling === query,
    (spelling) => spelling.startsWith(query),
    (spelling) => spelling.includes(query),
  ];
  const spellings = hands.map((each) => each.map(folded));
  /** @param {(spelling: string) => boolean} test */
  const passing = (test) => Array.from(hands.keys()).filter((at) => spellings[at].some(test));
  const found = Array.from(new Set(tests.flatMap(passing)));
  const allowed = Math.min(Math.floor(query.length / 4), 2);
  return found.length > 0 ? found : passing((spelling) => typos(query, spelling) <= allowed);
}
