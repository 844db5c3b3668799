// Starts `janken lsp` once a ruleset is open. Everything else is the server's.
import { type ChildProcess, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;
let hasTried = false;
/** Starting and stopping take turns. */
let turn = Promise.resolve();

function rulesetFiles(): { scheme: string; pattern: string }[] {
  const listed = vscode.workspace.getConfiguration("janken").get<string[]>("files", []);
  return ["*.janken.yaml", ...listed].map((pattern) => ({
    scheme: "file",
    pattern: pattern.startsWith("/") ? pattern : `**/${pattern.replace(/^\.\//, "")}`,
  }));
}

/** The program that the setting names, or else the extension's own, on the editor's Node. */
async function startServer(): Promise<ChildProcess> {
  const program = vscode.workspace.getConfiguration("janken").get<string>("path", "");
  const server = program === ""
    ? fork(join(__dirname, "command.js"), ["lsp"], { silent: true, execArgv: [] })
    : spawn(program, ["lsp"]);
  await once(server, "spawn").catch((error: unknown) => {
    throw new Error(`${String(error)}; correct the setting \`janken.path\`, or leave it empty`);
  });
  return server;
}

async function startIfNeeded(): Promise<void> {
  const documentSelector = rulesetFiles();
  const isRuleset = (document: vscode.TextDocument) =>
    vscode.languages.match(documentSelector, document) > 0;
  if (hasTried || !vscode.workspace.textDocuments.some(isRuleset)) {
    return;
  }
  hasTried = true;
  client = new LanguageClient("janken", startServer, { documentSelector });
  await client.start();
}

async function stop(): Promise<void> {
  const running = client;
  client = undefined;
  hasTried = false;
  if (running?.isRunning()) {
    await running.dispose();
  }
}

async function restart(): Promise<void> {
  await stop();
  await startIfNeeded();
}

function inTurn(work: () => Promise<void>): void {
  turn = turn.then(work).catch((error: unknown) => {
    void vscode.window.showErrorMessage(`janken: ${String(error)}`);
  });
}

export function activate(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(() => {
      inTurn(startIfNeeded);
    }),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("janken")) {
        inTurn(restart);
      }
    }),
  );
  inTurn(startIfNeeded);
}

export function deactivate(): Promise<void> {
  return turn.then(stop);
}
