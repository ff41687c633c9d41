// The pages of a class work without this; it adds a print button, more rows for problems, and a guard against a double click.
import { delegate } from "../dom";

for (const button of document.querySelectorAll<HTMLElement>("[data-print]")) button.hidden = false;
delegate("click", "[data-print]", () => {
  print();
});

delegate("change", "#problem-rows > :last-child select", (select) => {
  const row = select.parentElement;
  if (!row || !(select instanceof HTMLSelectElement) || !select.value) return;
  const spare = row.cloneNode(true);
  row.after(spare);
  const choice = row.nextElementSibling?.querySelector("select");
  if (choice) choice.value = "";
});

// Passwords are shown once, in the reply to the first click, and a second click would drop that reply.
const sent = new Set<HTMLElement>();
delegate("submit", "form[data-once]", (form, event) => {
  if (sent.has(form)) event.preventDefault();
  sent.add(form);
  setTimeout(() => sent.delete(form), 10_000);
});
addEventListener("pageshow", () => {
  sent.clear();
});
