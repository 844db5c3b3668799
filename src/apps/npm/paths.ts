// The engine's C library knows only POSIX paths. On Windows it takes a root, `C:` or
// `\\host\share`, for the name of a folder, and janken/load/paths.hpp keeps each root in one piece.

export const IS_WINDOWS = process.platform === "win32";

/** The path that Windows knows. It starts at the last root, which the engine may have appended. */
export function toWindows(path: string): string {
  const roots = [...path.matchAll(/(?<=^|\/)(?:[A-Za-z]:|\\\\)/g)];
  const rest = path.slice(roots.at(-1)?.index);
  // To Windows, `C:` alone is that drive's current folder.
  return /^[A-Za-z]:$/.test(rest) ? `${rest}\\` : rest.replaceAll("/", "\\");
}

/** An absolute Windows path, as one that the engine takes for absolute. */
export function fromWindows(path: string): string {
  const root = /^\\\\[^\\]+\\[^\\]+/.exec(path)?.[0] ?? "";
  return `/${root}${path.slice(root.length).replaceAll("\\", "/")}`.replace(/\/$/, "");
}
