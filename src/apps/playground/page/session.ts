// Texts that last as long as the tab does, where the browser's storage is on and has room.

export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(`janken-${key}`);
  } catch {
    return null;
  }
}

export function note(key: string, text: string): void {
  try {
    sessionStorage.setItem(`janken-${key}`, text);
  } catch {
    // Each text is a second copy.
  }
}
