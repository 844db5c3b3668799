// A link holds a game's name and its whole ruleset after the `#`, which browsers never send. The
// ruleset comes last, so that gzip's checksum shows a link that was cut short.
import { gunzip, gzip } from "./gzip";
import { type Game, MOST_BYTES } from "./jobs";

export const pageAddress = (): string => location.href.replace(/#.*/s, "");

export async function linkTo({ name, text }: Game): Promise<string> {
  const base64 = btoa(Array.from(await gzip(text), (byte) => String.fromCharCode(byte)).join(""));
  const rules = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${pageAddress()}#${new URLSearchParams({ name, rules }).toString()}`;
}

/** The ruleset's `name`, as far as a glance at the text shows it. */
export const titleOf = (text: string): string | undefined =>
  /^name:[ \t"']*([^\n"#]{1,80})/m.exec(text)?.[1].replace(/[\s']+$/, "");

/** A link of janken 1.0 has no name, and its game is named by its title. */
export async function gameOfLink(fragment: string): Promise<Game> {
  try {
    const fields = new URLSearchParams(fragment.slice(1));
    const base64 = (fields.get("rules") ?? "").replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await gunzip(bytes, MOST_BYTES));
    const name = fields.get("name")?.trim() || `${titleOf(text) || "shared"}.yaml`;
    return { name: name.replace(/\p{Cc}/gu, " ").slice(0, 255), text };
  } catch (error) {
    throw new Error(
      error instanceof RangeError
        ? "The ruleset in this link is larger than the limit of 4 MiB."
        : "This link is damaged: it may have been cut short. Ask for it again.",
    );
  }
}
