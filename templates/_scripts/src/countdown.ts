import { message } from "./messages";

const urgentSeconds = 5 * 60;

function spell(seconds: number): string {
  const days = Math.floor(seconds / 86_400);
  const clock = new Date(seconds * 1000).toISOString().slice(11, 19);
  return days ? message("days_left", { days, clock }) : clock;
}

/** Counts down the milliseconds that the server said were left, since the browser's clock may be wrong. At zero it sends "time-up". */
export function countDown(timer: HTMLElement, gone: AbortSignal): void {
  // Unlike performance.now, this goes on while the computer sleeps.
  const end = Date.now() + Number(timer.dataset.countdown);
  const text = document.createTextNode("");
  timer.replaceChildren(text);
  const tick = (): void => {
    if (gone.aborted) return;
    const left = end - Date.now();
    text.data = left > 0 ? spell(Math.ceil(left / 1000)) : message("time_up");
    timer.classList.toggle("urgent", left < urgentSeconds * 1000);
    if (left > 0) setTimeout(tick, left % 1000 || 1000);
    else timer.dispatchEvent(new Event("time-up", { bubbles: true }));
  };
  tick();
}
