/** Returns an element that the page's template is known to hold. */
export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** Listens on every element that matches, now or later. */
export function delegate<K extends keyof DocumentEventMap>(
  type: K,
  selector: string,
  listener: (target: HTMLElement, event: DocumentEventMap[K]) => void | Promise<void>,
): void {
  document.addEventListener(type, (event) => {
    const target = event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
    if (target) void listener(target, event);
  });
}

/** Calls setUp once for every element that matches, now or when it arrives from the server. The signal tells when it has gone. */
export function whenPresent(selector: string, setUp: (found: HTMLElement, gone: AbortSignal) => void | Promise<void>): void {
  const present = new Map<HTMLElement, AbortController>();
  const look = (): void => {
    for (const [known, stay] of present) {
      if (known.isConnected) continue;
      present.delete(known);
      stay.abort();
    }
    for (const found of document.querySelectorAll<HTMLElement>(selector)) {
      if (present.has(found)) continue;
      const stay = new AbortController();
      present.set(found, stay);
      void setUp(found, stay.signal);
    }
  };
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  look();
}

export function make<K extends keyof HTMLElementTagNameMap>(tag: K, className: string, text: string): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
