// The dialog that copies or downloads the game: as a link, a table, a picture or a judge.
import { currentGame, stemOf } from "./desk";
import { byId, dialogOf, download } from "./dom";
import { latest, tasks } from "./engine";
import type { Game } from "./jobs";
import { linkTo } from "./link";
import { language } from "./view";

const MOST_PREVIEWED = 100_000;

/** The names that are more than the target's with a capital. */
const LANGUAGE_NAMES: Record<string, string | undefined> = {
  cpp: "C++",
  csharp: "C#",
  gdscript: "GDScript",
  js: "JavaScript",
  php: "PHP",
  ts: "TypeScript",
};

const languageName = (target: string) =>
  LANGUAGE_NAMES[target] ?? target[0].toUpperCase() + target.slice(1);

/** A link has no name, since it is no file. */
async function produce(kind: string, full: boolean, signal: AbortSignal): Promise<Game> {
  const game = currentGame();
  const [job = "", format = "", ending = format] = kind.split(" ");
  if (job === "compile") {
    return tasks.ask(job, game, { target: format, full }, signal);
  }
  if (job === "show" || job === "analyze") {
    const { text } = await tasks.ask(job, game, { format, language: language() }, signal);
    return { name: `${stemOf(game.name)}.${ending}`, text };
  }
  return job === "link" ? { name: "", text: await linkTo(game) } : game;
}

export function setUpExport(targets: string[]): void {
  const kind = byId("kind", HTMLSelectElement);
  const full = byId("full", HTMLInputElement);
  const preview = byId("preview", HTMLTextAreaElement);
  const copy = byId("copy", HTMLButtonElement);
  const save = byId("download", HTMLButtonElement);
  const { say, open } = dialogOf("export", () => prepare());
  const start = latest(say);

  function prepare(): void {
    const isLink = kind.value === "link";
    copy.disabled = save.disabled = true;
    save.hidden = isLink;
    byId("full-label", HTMLElement).hidden = !kind.value.startsWith("compile");
    preview.value = "";
    say("Working…");
    start(async (signal) => {
      const file = await produce(kind.value, full.checked, signal);
      signal.throwIfAborted();
      preview.value = file.text.slice(0, MOST_PREVIEWED);
      copy.disabled = save.disabled = false;
      save.onclick = () => download(file);
      copy.onclick = () => {
        (async () => navigator.clipboard.writeText(file.text))().then(
          () => say("Copied."),
          () => say("The browser refused to copy. Select the text above, and copy that."));
      };
      if (file.text.length > MOST_PREVIEWED) {
        say(`${file.name}\nOnly its start is shown. The buttons take all of it.`.trim());
      } else {
        const isLocal = isLink && location.protocol === "file:";
        say(isLocal ? "This page is a file, so the link opens only on this computer." : file.name);
      }
    });
  }

  byId("targets", HTMLOptGroupElement).append(...targets.map((target) =>
    new Option(`Judge in ${languageName(target)}`, `compile ${target}`)));
  kind.onchange = full.onchange = prepare;
  const openAt = (id: string, choose: () => string) => {
    byId(id, HTMLButtonElement).onclick = () => {
      kind.value = choose();
      open();
    };
  };
  openAt("link-button", () => "link");
  openAt("export-button", () => (kind.value === "link" ? "ruleset" : kind.value));
}
