const catalogue = JSON.parse(document.body.dataset.messages ?? "{}") as Record<string, string>;

/** Returns a message from the catalogue's script section, with its {names} filled in. */
export function message(id: string, values: Record<string, string | number> = {}): string {
  return (catalogue[id] ?? id).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
