import { whenPresent } from "./dom";

/** Waits until the code comes into view, so that a closed tab fetches no language's mode. */
function colourInView(code: HTMLElement, language: string, gone: AbortSignal): void {
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    void import("./listing").then(({ colour }) => colour(code, language.toLowerCase()));
  });
  watcher.observe(code);
  gone.addEventListener("abort", () => watcher.disconnect());
}

export function startCodeBlocks(): void {
  whenPresent(".listing code", (code, gone) => {
    const lines = code.textContent.replace(/\n$/, "").split("\n");
    code.parentElement?.setAttribute("data-lines", lines.map((_, index) => index + 1).join("\n"));
    colourInView(code, code.closest<HTMLElement>(".listing")?.dataset.language ?? "", gone);
  });
  whenPresent(".prose pre > code[class]", (code, gone) => colourInView(code, code.className.replace("language-", ""), gone));
  // Not every browser lets the keyboard reach a box that scrolls.
  whenPresent(".prose pre", (block) => void (block.tabIndex = 0));
}
