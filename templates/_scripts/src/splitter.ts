import { keep, recall } from "./storage";

// Percentages of the space that the two panes share.
const least = 20;
const most = 80;
const keyStep = 2;

/** Lets a divider be dragged or moved by the arrow keys, and remembers its place. A double click restores it. */
export function startSplitter(divider: HTMLElement): void {
  const container = divider.parentElement;
  if (!container) return;
  const key = ["split", divider.id];
  const upright = divider.getAttribute("aria-orientation") === "vertical";
  const position = (): number => Number(divider.getAttribute("aria-valuenow"));
  const initial = position();
  const move = (wanted: number): void => {
    const percent = Math.min(most, Math.max(least, wanted));
    container.style.setProperty("--split", `${String(percent)}%`);
    divider.setAttribute("aria-valuenow", percent.toFixed(0));
    keep(key, percent);
  };

  const remembered = recall(key);
  if (typeof remembered === "number") move(remembered);
  divider.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  });
  divider.addEventListener("pointermove", (event) => {
    if (!divider.hasPointerCapture(event.pointerId)) return;
    const box = container.getBoundingClientRect();
    move(100 * (upright ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height));
  });
  divider.addEventListener("dblclick", () => move(initial));
  divider.addEventListener("keydown", (event) => {
    const direction = (upright ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"]).indexOf(event.key);
    if (direction < 0) return;
    event.preventDefault();
    move(position() + (direction === 0 ? -keyStep : keyStep));
  });
}
