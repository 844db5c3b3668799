// Starts `janken lsp` once a ruleset is open. Everything else is the server's.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const HOW_TO_INSTALL =
  "No `janken` with a language server is on the PATH. To install it, run `./dev package` in " +
  "janken's source folder, and then `sudo apt install ./build/janken*.deb`.";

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

async function isInstalled(): Promise<boolean> {
  try {
    await promisify(execFile)("janken", ["lsp", "--help"]);
    return true;
  } catch {
    return false;
  }
}

async function sayHowToInstall(): Promise<void> {
  if (await vscode.window.showErrorMessage(HOW_TO_INSTALL, "Try again")) {
    inTurn(restart);
  }
}

async function startIfNeeded(): Promise<void> {
  const documentSelector = rulesetFiles();
  const isRuleset = (document: vscode.TextDocument) =>
    vscode.languages.match(documentSelector, document) > 0;
  if (hasTried || !vscode.workspace.textDocuments.some(isRuleset)) {
    return;
  }
  hasTried = true;
  if (!(await isInstalled())) {
    void sayHowToInstall();
    return;
  }
  client = new LanguageClient("janken", { command: "janken", args: ["lsp"] }, { documentSelector });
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
      if (change.affectsConfiguration("janken.files")) {
        inTurn(restart);
      }
    }),
  );
  inTurn(startIfNeeded);
}

export function deactivate(): Promise<void> {
  return turn.then(stop);
}
