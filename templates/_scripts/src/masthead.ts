import { delegate } from "./dom";
import { ask } from "./server";

function closeMenus(except?: Element | null): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>(".menu[open]")) {
    if (menu === except) continue;
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.open = false;
  }
}

export function startMasthead(): void {
  delegate("click", "*", (target) => closeMenus(target.closest(".menu")));
  delegate("keydown", ".menu", (_, event) => {
    if (event.key === "Escape") closeMenus();
  });
  delegate("click", "[data-themes] button", async (chosen, event) => {
    event.preventDefault();
    const theme = chosen.getAttribute("value") ?? "";
    document.documentElement.dataset.theme = theme;
    for (const button of document.querySelectorAll("[data-themes] button")) button.setAttribute("aria-pressed", String(button === chosen));
    closeMenus();
    await ask("/preferences", new URLSearchParams({ theme }));
  });
}
