// Runs on every page.
import { startCodeBlocks } from "./code-blocks";
import { countDown } from "./countdown";
import { startDiagnosis } from "./diagnosis";
import { delegate, make, whenPresent } from "./dom";
import { startForms } from "./forms";
import { startLiveParts } from "./live";
import { startMasthead } from "./masthead";
import { message } from "./messages";
import { followPending } from "./pending";
import { startTabs } from "./tabs";
import { expireNotice, toast } from "./toast";

function showInLocalZone(time: HTMLElement): void {
  const moment = new Date(time.getAttribute("datetime") ?? "");
  const { lang } = document.documentElement;
  const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  time.textContent = moment.toLocaleString(lang, { year, month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  time.title = moment.toLocaleString(lang, { dateStyle: "full", timeStyle: "long" });
}

async function copy(button: HTMLElement): Promise<void> {
  const text = button.dataset.copy ?? "";
  if (isSecureContext) {
    await navigator.clipboard.writeText(text);
  } else {
    const holder = make("textarea", "unseen", text);
    button.after(holder);
    holder.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- A classroom's plain HTTP has no other clipboard.
    document.execCommand("copy");
    holder.remove();
    button.focus();
  }
  toast(message("copied"));
}

startMasthead();
startTabs();
startForms();
startLiveParts();
startCodeBlocks();
startDiagnosis();
expireNotice();
whenPresent("[data-countdown]", countDown);
whenPresent("[data-pending]", followPending);
whenPresent("time[datetime]", showInLocalZone);
whenPresent(".math", async (formula) => {
  (await import("./maths")).typeset(formula);
});
whenPresent(".text", (text) => {
  // Not every browser lets the keyboard reach a box that scrolls.
  if (text.scrollHeight > text.clientHeight || text.scrollWidth > text.clientWidth) text.tabIndex = 0;
});
delegate("click", "[data-copy]", copy);
delegate("click", "[data-trace]", async (button) => {
  const stepper = await import("./stepper/dialog").catch(() => toast(message("offline")));
  await stepper?.stepThrough(button);
});
