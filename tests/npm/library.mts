// The library, as a user's TypeScript calls it. library_test.py compiles and runs this file.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as janken from "janken";
import { balance, check, compile, diff, estimate, importTable, JankenError } from "janken";
import { type Game, load, loadFile, loadText } from "janken";

const GAPS = "rules: [cycle: [spring, summer, autumn, winter]]\n";

function native(input: string, ...words: string[]): string {
  try {
    return execFileSync(process.env.NATIVE!, words, { input, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    return (error as { stdout: string }).stdout;
  }
}

const json = (input: string, ...words: string[]) =>
  JSON.parse(native(input, ...words, "--format", "json"));

async function builtin(name: string): Promise<Game> {
  return (await load(name)).game!;
}

test("import and require give one library", () => {
  assert.equal(createRequire(import.meta.url)("janken").load, janken.load);
});

test("judge takes any spelling", async () => {
  const game = await builtin("emperor-slave");
  const outcome: 1 | 0 | -1 = game.judge("奴隷", "ＥＭＰＥＲＯＲ");
  assert.deepEqual([outcome, game.judge("paper", "scissors"), game.judge("rock", "Rock")], [1, -1, 0]);
  assert.deepEqual([game.find("奴隷"), game.find("pebble")], ["slave", undefined]);
  assert.deepEqual(game.winners(["rock", "paper", "paper"]), [1, 2]);
  assert.deepEqual(game.winners(["rock", "paper", "scissors"]), []);
  assert.equal((await builtin("janken")).judge(0, 1), 1);
});

test("every cell is the native program's", async () => {
  for (const name of ["lizard-spock", "stratego", "e-card", "pokemon"]) {
    const game = await builtin(name);
    const [rows, columns] = [0, 1].map((seat) => game.sides[seat]?.hands ?? game.hands);
    const cells = rows.flatMap((row) => columns.map((column) => [row, column]));
    const log = `one,two\n${cells.join("\n")}\n`;
    const expected = native(log, "score", name, "--hands", "1,2", "--each", "--format", "json")
      .trim().split("\n").slice(0, cells.length).map((line) => JSON.parse(line).winners.join());
    assert.deepEqual(cells.map(([a, b]) => ["2", "", "1"][game.judge(a, b) + 1]), expected);
  }
});

test("hands that cannot be thrown are a RangeError", async () => {
  const [classic, cards] = [await builtin("classic"), await builtin("e-card")];
  assert.throws(() => classic.judge("rock", "papr"), { name: "RangeError", message: /`paper`/ });
  for (const hands of [[], ["rock"], ["Ann=rock", "paper"], ["rock", "\ud83d"], ["rock", "\0"]]) {
    assert.throws(() => classic.winners(hands), RangeError);
  }
  assert.throws(() => cards.judge("slave", "slave"), RangeError);
  assert.throws(() => cards.winners(["citizen", "citizen", "citizen"]), RangeError);
  assert.equal((await builtin("pokemon")).judge("water", "fire/rock"), 1);
});

test("a faulty or missing ruleset gives problems", async () => {
  const { game, problems } = await loadText(GAPS);
  assert.deepEqual([game, problems.map(({ code, line }) => [code, line])], [undefined, [["gap", 1]]]);
  assert.deepEqual(await check(GAPS), problems);
  assert.match((await load("clasic")).problems[0].message, /did you mean `classic`/);
  assert.equal((await loadFile("classic")).problems[0].code, "unreadable");
});

test("a text reads no file, and a game outlives its files", async () => {
  writeFileSync("parent.yaml", Buffer.from("\ufeffrules: [cycle: [fox, hen, viper]]", "utf16le"));
  writeFileSync("child.yaml", "extends: parent.yaml");
  assert.equal((await loadText("extends: parent.yaml")).game, undefined);
  const before = (await loadFile("child.yaml")).game!;
  writeFileSync("parent.yaml", "rules: [cycle: [hen, fox, viper]]");
  const after = (await loadFile("child.yaml")).game!;
  rmSync("parent.yaml");
  assert.deepEqual([before, after].map((game) => game.winners(["fox", "hen"])), [[0], [1]]);
  assert.equal((await diff(before, after)).changed.length, 3);
});

test("the reports are the native program's", async () => {
  const [classic, well] = [await builtin("classic"), await builtin("well")];
  assert.deepEqual(well.analyze({ players: 3 }), json("", "analyze", "well", "--players", "3"));
  assert.deepEqual(await diff(classic, well), json("", "diff", "classic", "well"));
  assert.deepEqual(await balance(await loadText(GAPS)), json(GAPS, "balance", "-"));
  assert.equal((await compile(well, "java", { namespace: "my.game" })).text,
    native("", "compile", "well", "--to", "java", "--namespace", "my.game"));

  const games = "deck,foe,wins,losses\nowl,elk,600,400\nelk,yak,60,40\nyak,owl,60,40\n";
  const { ruleset, account, ...report } = await estimate(games, { minGames: 5 });
  assert.deepEqual(report, json(games, "estimate", "-", "--min-games", "5"));
  assert.equal((await loadText(ruleset!)).game!.judge("owl", "elk"), 1, account);
});

test("each offer of a question works as options", async () => {
  const table = ",a,b,c\na,,7,2\nb,3,,6\nc,8,4,\n";
  const error = await importTable(table).catch((thrown: unknown) => thrown);
  assert.ok(error instanceof JankenError && error.offers.length > 0);
  for (const { options } of error.offers) {
    const { game } = await loadText((await importTable(table, options)).ruleset);
    assert.equal(game!.judge("a", "b"), 1);
  }
});

test("memory stays flat over 10,000 loads", async () => {
  const after = async (loads: number) => {
    for (let i = 0; i < loads; i++) {
      (await loadText(`rules: [cycle: [a${i}, b, c]]`)).game!.judge("B", "c");
    }
    gc!();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const start = await after(500);
  assert.ok((await after(10000)) - start < 2 ** 20);
});
