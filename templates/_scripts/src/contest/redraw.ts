import { ask } from "../server";

const focusable = "a, button, summary, input, select, textarea, [tabindex]";

/** Finds the element of a new page that stands for one of the old. */
function counterpart(old: HTMLElement, page: HTMLElement): HTMLElement | undefined {
  const same = (other: HTMLElement): boolean => (old.id ? other.id === old.id : other.outerHTML === old.outerHTML);
  return old.isConnected ? old : [...page.querySelectorAll<HTMLElement>(focusable)].find(same);
}

/** Fetches a contest's page again, and keeps what is being typed, the focus and the scroll. Reports whether that worked. */
export async function redraw(page: HTMLElement): Promise<boolean> {
  const { ok, content } = await ask(location.pathname + location.search);
  const fresh = ok && content instanceof DocumentFragment ? content.getElementById(page.id) : null;
  if (!fresh) return false;
  const focused = page.contains(document.activeElement) ? document.activeElement : null;
  const scrolled = page.querySelector(".table")?.scrollLeft ?? 0;
  for (const kept of page.querySelectorAll("[data-keep]")) fresh.querySelector(`#${kept.id}`)?.replaceWith(kept);
  page.className = fresh.className;
  page.replaceChildren(...fresh.childNodes);
  page.querySelector(".table")?.scrollTo({ left: scrolled });
  if (focused instanceof HTMLElement) counterpart(focused, page)?.focus({ preventScroll: true });
  return true;
}
