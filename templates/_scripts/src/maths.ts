// Fetched only by a page that has a formula. MathML needs no inline styles, which the content security policy forbids.
import katex from "katex";

// Chromium's MathML ignores mathvariant, so these alphabets are written with their own characters.
const alphabets: Record<string, { first: number; elsewhere: string }> = {
  "double-struck": { first: 0x1d538, elsewhere: "ℂℍℕℙℚℝℤ" },
  script: { first: 0x1d49c, elsewhere: "ℬℰℱℋℐℒℳℛ" },
};

function spellVariant(identifier: Element): void {
  const alphabet = alphabets[identifier.getAttribute("mathvariant") ?? ""];
  if (!alphabet) return;
  identifier.textContent = identifier.textContent.replace(
    /[A-Z]/g,
    (letter) => alphabet.elsewhere[alphabet.elsewhere.normalize("NFKC").indexOf(letter)] ?? String.fromCodePoint(alphabet.first + letter.charCodeAt(0) - 65),
  );
}

/** KaTeX's MathML sets no space around a name such as log, which would run "n log n" together. */
function spaceFunction(application: Element): void {
  if (application.textContent !== "\u2061") return;
  const name = application.parentElement?.matches("msub > mrow, msup > mrow") ? application.parentElement.parentElement : application;
  const [before, after] = [(name === application ? name.previousElementSibling : name)?.previousElementSibling, name?.nextElementSibling];
  const thinSpace = (): Element => {
    const space = document.createElementNS(application.namespaceURI, "mspace");
    space.setAttribute("width", "0.17em");
    return space;
  };
  // A fraction or a script takes only so many parts.
  if (!name?.parentElement?.matches("mrow")) return;
  if (before && !before.matches("mo")) before.after(thinSpace());
  if (after && !after.matches("mo")) after.before(thinSpace());
}

/** A formula that cannot be read stays as it was written. */
export function typeset(formula: HTMLElement): void {
  const tex = formula.textContent;
  try {
    katex.render(tex, formula, {
      output: "mathml",
      displayMode: formula.classList.contains("display"),
      strict: "ignore",
      maxSize: 50,
      // KaTeX draws these two with inline styles.
      macros: { "\\pmb": "\\boldsymbol", "\\fcolorbox": "\\@firstoftwo{\\colorbox}" },
    });
    formula.querySelectorAll("mi[mathvariant]").forEach(spellVariant);
    formula.querySelectorAll("mrow > mo").forEach(spaceFunction);
  } catch (error) {
    formula.textContent = tex;
    formula.classList.add("unreadable");
    formula.title = error instanceof Error ? error.message : "";
  }
}
