// A job's options as the page has them. Each is a form control with the option's name, inside the
// element whose `data-job` is the job's name.
import { inPageWords } from "./dom";
import type { Message, Option, Options } from "./jobs";

type Control = HTMLInputElement | HTMLSelectElement;

const controlsOf = (job: string) =>
  [...document.querySelectorAll<Control>(`[data-job="${job}"] [name]`)];

/** Of a group of radio buttons, the one with the option's value. */
function controlOf(job: string, { name, value }: Option): Control | undefined {
  const controls = controlsOf(job).filter((control) => control.name === name);
  return controls.find((control) => control.type === "radio" && control.value === value)
    ?? controls.at(0);
}

const isTickable = (control?: Control): control is HTMLInputElement =>
  control?.type === "checkbox" || control?.type === "radio";

/** An option in the words of its label: "Keep the numbers", or "An even result: 50%". */
export function labelOf(job: string, option: Option): string {
  const control = controlOf(job, option);
  const words = [...control?.labels?.[0]?.childNodes ?? []].filter((node) => node !== control);
  const label = words.map((node) => node.textContent).join("").trim() || option.name;
  return option.value === null || isTickable(control) ? label : `${label}: ${option.value}`;
}

export const worded = (job: string, message: Message): string =>
  message.map((part) =>
    (typeof part === "string" ? inPageWords(part) : `“${labelOf(job, part)}”`)).join("");

/** The options that the user has ticked or filled in. */
export function optionsOf(job: string): Options {
  const given = controlsOf(job).filter((control) =>
    (isTickable(control) ? control.checked : control.value.trim() !== ""));
  return Object.fromEntries(
    given.map(({ name, type, value }) => [name, type === "checkbox" || value]));
}

/** Fills in the option's control. A control marked `data-adds` keeps the items that it has. */
export function setOption(job: string, option: Option): void {
  const control = controlOf(job, option);
  if (isTickable(control)) {
    control.checked = true;
  } else if (control) {
    const kept = "adds" in control.dataset && control.value !== "" ? `${control.value},` : "";
    control.value = kept + (option.value ?? "");
  }
}

/** Opens the folds that hide these options. */
export function revealOptions(job: string, options: Option[]): void {
  for (const option of options) {
    controlOf(job, option)?.closest("details")?.setAttribute("open", "");
  }
}
