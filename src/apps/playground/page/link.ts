// A link holds a whole ruleset after its `#`, which browsers never send. gzip's checksum shows a
// link that was cut short or changed.
import { gunzip, gzip } from "./gzip";
import { MOST_BYTES } from "./jobs";

const PREFIX = "#rules=";

export const pageAddress = (): string => location.href.replace(/#.*/s, "");

export async function linkTo(text: string): Promise<string> {
  const base64 = btoa(Array.from(await gzip(text), (byte) => String.fromCharCode(byte)).join(""));
  const urlSafe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return pageAddress() + PREFIX + urlSafe;
}

export async function textOfLink(fragment: string): Promise<string> {
  try {
    const base64 = fragment.replace(PREFIX, "").replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(await gunzip(bytes, MOST_BYTES));
  } catch (error) {
    throw new Error(
      error instanceof RangeError
        ? "The ruleset in this link is larger than the limit of 4 MiB."
        : "This link is damaged: it may have been cut short. Ask for it again.",
    );
  }
}
