// Keeps the queue and the workers on the admins' overview up to date.
import { element, sleep } from "../dom";
import { ask } from "../server";
import { toast } from "../toast";

const betweenAsks = 2_000;

/** Drawing the part again would take away the reader's focus or selection. */
function inUse(part: HTMLElement): boolean {
  const selection = getSelection();
  return part.querySelector(":focus-visible") !== null || (selection?.isCollapsed === false && part.contains(selection.anchorNode));
}

async function follow(): Promise<void> {
  for (;;) {
    await sleep(betweenAsks);
    if (document.hidden) continue;
    const part = element("site-status", HTMLElement);
    const reply = await ask("/admin/status");
    if (reply.ok) {
      if (!inUse(part)) part.replaceWith(reply.content);
    } else if (!part.hasAttribute("data-stale")) {
      part.toggleAttribute("data-stale", true);
      toast(reply.content.textContent ?? "");
    }
  }
}

void follow();
