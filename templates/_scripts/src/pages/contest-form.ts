// Keeps one empty place after the last problem, until the letters run out.
import { element } from "../dom";

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const slots = element("slots", HTMLElement);

function isEmpty(slot: Element | null | undefined): boolean {
  return slot?.querySelector("select")?.value === "";
}

function fit(): void {
  while (isEmpty(slots.lastElementChild) && isEmpty(slots.lastElementChild?.previousElementSibling)) slots.lastElementChild?.remove();
  const last = slots.lastElementChild;
  const letter = letters[slots.children.length];
  if (!last || isEmpty(last) || !letter) return;
  const next = slots.appendChild(last.cloneNode(true) as Element);
  next.querySelector(".contest-letter")?.replaceChildren(letter);
  for (const select of next.querySelectorAll("select")) select.value = "";
}

slots.addEventListener("change", fit);
fit();
