// A job's options as the page has them: each is a form control with the option's name.
import type { Message, Option } from "./jobs";

type Control = HTMLInputElement | HTMLSelectElement;

/** Of a group of radio buttons, the one with the option's value. */
function controlOf({ name, value }: Option): Control | undefined {
  const controls = [...document.getElementsByName(name)] as Control[];
  return controls.find((control) => control.type === "radio" && control.value === value)
    ?? controls[0];
}

const isTicked = (control: Control): control is HTMLInputElement =>
  control.type === "checkbox" || control.type === "radio";

/** An option in the words of its label: "Keep the numbers", or "An even result: 50%". */
export function labelOf(option: Option): string {
  const control = controlOf(option);
  const words = [...control?.labels?.[0]?.childNodes ?? []].filter((node) => node !== control);
  const label = words.map((node) => node.textContent).join("").trim() || option.name;
  const hasValue = option.value !== null && !(control && isTicked(control));
  return hasValue ? `${label}: ${option.value}` : label;
}

export const worded = (message: Message): string =>
  message.map((part) => (typeof part === "string" ? part : `“${labelOf(part)}”`)).join("");

/** Fills in the option's control. A control marked `data-adds` keeps the items that it has. */
export function setOption(option: Option): void {
  const control = controlOf(option);
  if (control && isTicked(control)) {
    control.checked = true;
  } else if (control) {
    const kept = "adds" in control.dataset && control.value !== "" ? `${control.value},` : "";
    control.value = kept + (option.value ?? "");
  }
}
