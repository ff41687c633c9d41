// Reads what a diagnosis says of lines from the page, where the server has written it.

export interface Remark {
  kind: "error" | "warning" | "region" | "suspect";
  line: number;
  /** The last line, which only a region has apart from its first. */
  last: number;
  /** The sentence with its code spans. A region and a suspect line have none. */
  sentence: Element | null;
}

/** Leaves out the cases of a run that are not shown. The surest remark comes first. */
export function remarksIn(outcome: Element): Remark[] {
  return [...outcome.querySelectorAll<HTMLElement>("[data-mark]")]
    .filter((marked) => !marked.closest(".run > [hidden]"))
    .map((marked) => ({
      kind: marked.dataset.mark as Remark["kind"],
      line: Number(marked.dataset.line),
      last: Number(marked.dataset.last ?? marked.dataset.line),
      sentence: marked.querySelector(".finding-message"),
    }));
}
