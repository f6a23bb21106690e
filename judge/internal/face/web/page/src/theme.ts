// The switch between light and dark. Until it is used, the system decides.
import { button } from "./dom";
import { recall, remember } from "./storage";

export function themeButton(): HTMLElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall<string>("theme");
  const current = (): string => chosen ?? (system.matches ? "dark" : "light");
  const apply = (): void => {
    document.documentElement.dataset.theme = current();
    element.textContent = current() === "dark" ? "Light" : "Dark";
  };
  const element = button(
    "",
    () => {
      chosen = current() === "dark" ? "light" : "dark";
      remember("theme", chosen);
      apply();
    },
    { class: "plain", id: "theme", title: "Switch the theme" },
  );
  system.addEventListener("change", apply);
  apply();
  return element;
}
