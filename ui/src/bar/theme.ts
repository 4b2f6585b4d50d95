const root = document.documentElement;
const key = "hearsay-theme";

/** The page follows the system's light or dark until the user chooses. */
export function restoreTheme(): void {
  const chosen = withStorage((storage) => storage.getItem(key));
  if (chosen) root.dataset.theme = chosen;
}

export function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  root.dataset.theme = next;
  withStorage((storage) =>
    next === system ? storage.removeItem(key) : storage.setItem(key, next),
  );
}

/** A browser that blocks storage throws at the mention of it. The choice then lasts for the visit. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
