import { make } from "./dom";
import { message } from "./messages";

export interface Reply {
  ok: boolean;
  /** The site itself did not answer, so asking again may help. */
  unreachable: boolean;
  /** What to show: the part that was asked for, or the reason why not. */
  content: Node;
  /** Where an accepted form leads. */
  location: string | null;
}

/** Parses HTML from the server's templates, which have escaped all that people typed. */
export function parse(html: string): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

function notice(text: string): HTMLElement {
  const box = make("p", "notice bad sentence", text);
  box.setAttribute("role", "alert");
  return box;
}

/** Asks for a part of a page: a POST when there is a body. It never throws. */
export async function ask(url: string, body?: BodyInit, signal?: AbortSignal): Promise<Reply> {
  try {
    const response = await fetch(url, { method: body === undefined ? "GET" : "POST", body, signal, headers: { "Duipai-Fragment": "1" } });
    const text = await response.text();
    const ours = response.headers.has("Duipai-Fragment");
    if (ours || response.status < 500) {
      // What stands in front of the pages, such as a proxy, may refuse in words of its own.
      const content = ours ? parse(text) : notice(response.headers.get("Content-Type")?.startsWith("text/plain") ? text : `HTTP ${String(response.status)}`);
      return { ok: ours && response.ok, unreachable: false, content, location: response.headers.get("Location") };
    }
  } catch {
    // Reported below, like a gateway's error.
  }
  return { ok: false, unreachable: true, content: notice(message("offline")), location: null };
}
