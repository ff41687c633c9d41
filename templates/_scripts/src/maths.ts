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
  } catch (error) {
    formula.textContent = tex;
    formula.classList.add("unreadable");
    formula.title = error instanceof Error ? error.message : "";
  }
}
