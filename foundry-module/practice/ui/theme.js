/** Light or dark: the system's preference, until someone uses the toggle. */

const KEY = "practice.theme";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

const currentTheme = () => localStorage.getItem(KEY) ?? (prefersDark.matches ? "dark" : "light");

export function applyTheme() {
  for (const theme of ["light", "dark"])
    document.body.classList.toggle(`theme-${theme}`, theme === currentTheme());
}

export function toggleTheme() {
  localStorage.setItem(KEY, currentTheme() === "dark" ? "light" : "dark");
  applyTheme();
}

prefersDark.addEventListener("change", applyTheme);
addEventListener("storage", applyTheme);
