/** Follows the system's light or dark theme. */
export function followTheme() {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => document.documentElement.classList.toggle("dark", prefersDark.matches);
  follow();
  prefersDark.addEventListener("change", follow);
}
