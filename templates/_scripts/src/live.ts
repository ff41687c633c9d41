// Parts of a page that the server finishes later. A browser opens only six
// connections to a site, so a part that has gone lets go of its own at once.
import { delegate, sleep, whenPresent } from "./dom";
import { message } from "./messages";
import { ask, parse } from "./server";
import { toast } from "./toast";

const leastBetweenAsks = 1_000;
const retryAfter = 3_000;

/** Replaces a part with its next state, which is followed in turn if it is still unfinished. */
async function follow(part: HTMLElement, gone: AbortSignal): Promise<void> {
  while (part.isConnected) {
    const pause = sleep(leastBetweenAsks);
    const reply = await ask(part.dataset.follow ?? "", undefined, gone);
    if (gone.aborted) return;
    if (reply.unreachable) {
      toast(message("reconnecting"));
      await sleep(retryAfter);
      continue;
    }
    if (!reply.ok) {
      // The rest of the part, such as a failing test, is still worth reading.
      (part.querySelector(".waiting") ?? part).replaceWith(reply.content);
      return;
    }
    if (reply.content instanceof DocumentFragment && reply.content.querySelector("[data-follow]")) await pause;
    part.replaceWith(reply.content);
  }
}

function watch(part: HTMLElement, gone: AbortSignal): void {
  const url = part.dataset.events ?? "";
  const events = new EventSource(url);
  gone.addEventListener("abort", () => events.close());
  events.addEventListener("message", (event: MessageEvent<string>) => {
    const { html, done } = JSON.parse(event.data) as { html: string; done: boolean };
    if (done) part.replaceWith(parse(html));
    else part.replaceChildren(parse(html));
  });
  events.addEventListener("error", () => {
    // The browser reconnects after a lost connection, but not after a refusal, whose reason it also hides.
    if (events.readyState === EventSource.CLOSED) {
      part.dataset.follow = url.replace(/\/events$/, "");
      void sleep(leastBetweenAsks).then(() => follow(part, gone));
    }
  });
}

export function startLiveParts(): void {
  whenPresent("[data-follow]:not([data-events])", follow);
  whenPresent("[data-events]", watch);
  delegate("click", "[data-replace]", async (button) => {
    button.toggleAttribute("disabled", true);
    const reply = await ask(button.dataset.replace ?? "", "");
    button.toggleAttribute("disabled", false);
    if (reply.ok) button.closest("[data-replaceable]")?.replaceWith(reply.content);
    else toast(reply.content.textContent ?? "");
  });
}
