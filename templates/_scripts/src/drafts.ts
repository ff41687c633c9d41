import { keep, recall } from "./storage";

const visitor = "";

interface Stored {
  text: string;
  savedAt: number;
}

export interface Draft {
  text: string | undefined;
  /** The user's older draft, if one typed before signing in has just taken its place. */
  displaced?: string | undefined;
}

/** One user's drafts for one problem. A slot is a language, or anything else that is typed there. */
export class Drafts {
  constructor(
    private readonly user: string,
    private readonly slug: string,
  ) {}

  open(slot: string): Draft {
    const own = this.read(this.user, slot);
    const before = this.user === visitor ? undefined : this.read(visitor, slot);
    if (!before || (own && own.savedAt > before.savedAt)) return { text: own?.text };
    if (this.save(slot, before.text)) keep(this.key(visitor, slot), null);
    return { text: before.text, displaced: own?.text === before.text ? undefined : own?.text };
  }

  /** null removes the draft. */
  save(slot: string, text: string | null): boolean {
    return keep(this.key(this.user, slot), text === null ? null : ({ text, savedAt: Date.now() } satisfies Stored));
  }

  private read(user: string, slot: string): Stored | undefined {
    const { text, savedAt } = (recall(this.key(user, slot)) ?? {}) as Partial<Stored>;
    return typeof text === "string" && typeof savedAt === "number" ? { text, savedAt } : undefined;
  }

  private key(user: string, slot: string): string[] {
    return ["draft", user, this.slug, slot];
  }
}
