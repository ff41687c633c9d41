import { make } from "./dom";
import { message } from "./messages";
import { markOfFiles, spendStamp, stampFor } from "./stamps";

export interface Reply {
  ok: boolean;
  /** The site itself did not answer, so asking again may help. */
  unreachable: boolean;
  /** What to show: the part that was asked for, or the reason why not. */
  content: Node;
  /** Where an accepted form leads. */
  location: string | null;
  /** What a form that stays on its page is to be compared with at its next save. */
  base?: string | null;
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

function unreachable(): Reply {
  return { ok: false, unreachable: true, content: notice(message("offline")), location: null };
}

function interpret(status: number, text: string, header: (name: string) => string | null): Reply {
  const ours = header("Duipai-Fragment") !== null;
  if (!ours && status >= 500) return unreachable();
  // What stands in front of the pages, such as a proxy, may refuse in words of its own.
  const content = ours ? parse(text) : notice(header("Content-Type")?.startsWith("text/plain") ? text : `HTTP ${String(status)}`);
  return {
    ok: ours && status < 300,
    unreachable: false,
    content,
    location: header("Location"),
    base: header("Duipai-Base"),
  };
}

async function exchange(url: string, request: RequestInit): Promise<Reply> {
  try {
    const response = await fetch(url, request);
    return interpret(response.status, await response.text(), (name) => response.headers.get(name));
  } catch {
    return unreachable();
  }
}

type Sender = (headers: Record<string, string>) => Promise<Reply>;

/** Is the one way in which a script posts. If the reply is lost, sending the same again cannot repeat the action. */
async function post(url: string, body: BodyInit, send: Sender): Promise<Reply> {
  const reply = await send({ "Duipai-Fragment": "1", "Duipai-Stamp": stampFor(url) + markOfFiles(body) });
  if (!reply.unreachable) spendStamp(url);
  return reply;
}

/** Asks for a part of a page: a POST when there is a body. It never throws. */
export function ask(url: string, body?: BodyInit, signal?: AbortSignal): Promise<Reply> {
  if (body === undefined) return exchange(url, { signal, headers: { "Duipai-Fragment": "1" } });
  return post(url, body, (headers) => exchange(url, { method: "POST", body, signal, headers }));
}

/** Reads one of the site's static files of JSON. It gives undefined if that cannot be had. */
export async function readStatic(url: URL): Promise<unknown> {
  try {
    return await (await fetch(url)).json();
  } catch {
    return undefined;
  }
}

/** Is ask for a file, whose progress fetch cannot tell. The bar turns indeterminate while the server works. */
export function upload(url: string, body: FormData, bar: HTMLProgressElement): Promise<Reply> {
  return post(url, body, (headers) => new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.upload.addEventListener("progress", ({ loaded, total }) => (bar.value = total ? loaded / total : 0));
    request.upload.addEventListener("load", () => bar.removeAttribute("value"));
    request.addEventListener("loadend", () => {
      resolve(request.status ? interpret(request.status, request.responseText, (name) => request.getResponseHeader(name)) : unreachable());
    });
    request.open("POST", url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.send(body);
  }));
}
