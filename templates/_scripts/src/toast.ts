import { element, make } from "./dom";
import { message } from "./messages";

const shownFor = 5_000;
const shownWithUndoFor = 15_000;

export function toast(text: string, undo?: () => void): void {
  const note = make("p", "toast", text);
  if (undo) {
    const button = make("button", "bright small", message("undo"));
    button.addEventListener("click", () => {
      note.remove();
      undo();
    });
    note.append(button);
  }
  element("toasts", HTMLElement).replaceChildren(note);
  setTimeout(() => note.remove(), undo ? shownWithUndoFor : shownFor);
}

/** Lets the notice that the server put on the page go away like any other. */
export function expireNotice(): void {
  const notice = document.querySelector(".toast");
  setTimeout(() => notice?.remove(), shownFor);
}
