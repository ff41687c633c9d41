import { spill, spilled } from "./overflow";
import { keep, recall } from "./storage";

const visitor = "";

interface Stored {
  /** null says that the draft was removed, which another tab must be able to tell from its never having been saved. */
  text: string | null;
  savedAt: number;
}

export interface Draft {
  /** null stands for the starting text, and undefined for no draft at all. */
  text: string | null | undefined;
  /** The user's older draft, if one typed before signing in has just taken its place. */
  displaced?: string | undefined;
}

function asStored(value: unknown): Stored | undefined {
  const { text, savedAt } = (value ?? {}) as Partial<Stored>;
  return (typeof text === "string" || text === null) && typeof savedAt === "number" ? { text, savedAt } : undefined;
}

function newer(a: Stored | undefined, b: Stored | undefined): Stored | undefined {
  return a && (!b || a.savedAt >= b.savedAt) ? a : b;
}

/** One user's drafts for one problem. A slot is a language, or anything else that is typed there. */
export class Drafts {
  /** What localStorage had no room for, by user and slot. */
  private readonly overflow = new Map<string, Stored>();
  private readonly unsaved = new Set<string>();
  private readonly watchers: (() => void)[] = [];
  /** A visitor's tab may stay open beside this one, and what is typed there from now on is not this user's. */
  private readonly openedAt = Date.now();

  constructor(
    private readonly user: string,
    private readonly problem: string,
  ) {
    const catchUp = (): void => void this.catchUp();
    // A tab in the background may have been frozen, and have missed what others stored.
    for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, catchUp);
    addEventListener("beforeunload", (event) => {
      if (this.unsaved.size > 0) event.preventDefault();
    });
    catchUp();
  }

  /** Calls back whenever open may give something that this page has not seen. */
  watch(changed: () => void): void {
    this.watchers.push(changed);
  }

  open(slot: string): Draft {
    const own = this.read(this.user, slot);
    const before = this.user === visitor ? undefined : this.read(visitor, slot);
    if (!before?.text || before.savedAt > this.openedAt || newer(own, before) === own) return { text: own?.text };
    void this.save(slot, before.text).then((worked) => worked && this.write(visitor, slot, null));
    return { text: before.text, displaced: own?.text === before.text ? undefined : (own?.text ?? undefined) };
  }

  /** null stands for the starting text. Reports whether the draft will outlast the page. */
  async save(slot: string, text: string | null): Promise<boolean> {
    const worked = await this.write(this.user, slot, text);
    if (worked || text === null) this.unsaved.delete(slot);
    else this.unsaved.add(slot);
    return worked;
  }

  private async write(user: string, slot: string, text: string | null): Promise<boolean> {
    const key = this.key(user, slot);
    // The newest draft wins, so it must be the newest even if the clock has been set back.
    const draft: Stored = { text, savedAt: Math.max(Date.now(), (this.read(user, slot)?.savedAt ?? 0) + 1) };
    if (keep(key, draft)) {
      if (this.overflow.delete(JSON.stringify(key))) void spill(key, null);
      return true;
    }
    this.overflow.set(JSON.stringify(key), draft);
    return spill(key, draft);
  }

  private read(user: string, slot: string): Stored | undefined {
    const key = this.key(user, slot);
    return newer(asStored(recall(key)), this.overflow.get(JSON.stringify(key)));
  }

  private async catchUp(): Promise<void> {
    const found = await Promise.all([this.user, visitor].map((user) => spilled(["draft", user, this.problem])));
    for (const { key, value } of found.flat()) {
      const draft = newer(this.overflow.get(JSON.stringify(key)), asStored(value));
      if (draft) this.overflow.set(JSON.stringify(key), draft);
    }
    for (const changed of this.watchers) changed();
  }

  private key(user: string, slot: string): string[] {
    return ["draft", user, this.problem, slot];
  }
}
