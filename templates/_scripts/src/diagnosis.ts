// A diagnosis on any page: its hints, and its marks in the listing below it.
import { delegate, make, whenPresent } from "./dom";
import { remarksIn } from "./remarks";
import { ask } from "./server";
import { toast } from "./toast";

function band(kind: string, first: number, last: number): HTMLElement {
  const made = make("span", `band ${kind}`, "");
  made.style.setProperty("--first", String(first));
  made.style.setProperty("--last", String(last));
  return made;
}

function listingBeside(part: Element): HTMLElement | null {
  return part.closest(".result")?.querySelector(".source .listing") ?? null;
}

function markListing(diagnosis: HTMLElement): void {
  const lines = listingBeside(diagnosis)?.querySelector("pre");
  if (!lines) return;
  for (const old of lines.querySelectorAll(".band")) old.remove();
  lines.append(...remarksIn(diagnosis).map(({ kind, line, last }) => band(kind, line, last)));
}

/** Brings the line that a link names into view in the listing. */
export function showInListing(link: HTMLElement): void {
  const listing = listingBeside(link);
  const line = Number(link.dataset.goTo);
  if (!listing) return;
  const sought = band("sought", line, line);
  listing.querySelector(".sought")?.remove();
  listing.querySelector("pre")?.append(sought);
  listing.focus({ preventScroll: true });
  sought.scrollIntoView({ block: "center", inline: "start" });
}

async function revealHint(link: HTMLElement, event: MouseEvent): Promise<void> {
  event.preventDefault();
  // The next hint's button takes this one's place, and a double click must not reveal both.
  if (event.detail > 1) return;
  const { ok, content } = await ask(link.dataset.hint ?? "");
  if (!ok || !(content instanceof DocumentFragment)) {
    toast(content.textContent ?? "");
    return;
  }
  const newest = content.querySelector<HTMLElement>(".hints > :last-child");
  link.closest(".diagnosis")?.replaceWith(content);
  newest?.focus();
}

export function startDiagnosis(): void {
  whenPresent(".diagnosis", markListing);
  whenPresent(".diagnosis[data-endless]", (diagnosis) => diagnosis.closest(".result")?.querySelector(".growth")?.remove());
  delegate("click", "[data-hint]", revealHint);
  // The workspace goes to the line in its editor instead.
  delegate("click", "body:not(.page-workspace) [data-go-to]", (link, event) => {
    event.preventDefault();
    showInListing(link);
  });
}
