// Runs on a problem's page, after site.ts.
import { CodePane, type Solution } from "./code-pane";
import { showInListing } from "./diagnosis";
import { delegate, element, make, whenPresent } from "./dom";
import { Drafts } from "./drafts";
import { compileFaults, crashFaults } from "./faults";
import { InputsPane } from "./inputs-pane";
import { message } from "./messages";
import { Reading } from "./reading";
import { remarksIn } from "./remarks";
import { ask } from "./server";
import { startSplitter } from "./splitter";
import { selectTab } from "./tabs";
import { noteVisit, recallVisit } from "./visit";

interface Setup {
  /** The name under which drafts are kept. */
  drafts: string;
  /** The address under which code is run and submitted. */
  base: string;
  /** Empty for a visitor. */
  user: string;
  stubs: Record<string, string> | null;
  examples: string[];
  maxInputs: number;
}

const setup = JSON.parse(element("workspace", HTMLElement).dataset.setup ?? "") as Setup;
const drafts = new Drafts(setup.user, setup.drafts);
const code = new CodePane(setup.stubs ?? {}, drafts);
const inputs = new InputsPane(setup.examples, setup.maxInputs, drafts);
const runButton = element("run", HTMLElement);
const submitButton = element("submit", HTMLElement);
const result = element("result", HTMLElement);
const output = element("output", HTMLElement);
const beforeAnyRun = [...output.childNodes];
const reading = new Reading(() => code.solution.language);
/** The code that each of the two panels of results speaks of. */
const sent: { output?: Solution; result?: Solution } = {};
const doublePress = 1_000;
let submittedAt = 0;

/** Brings a panel to the front, with new content if there is any. */
function showPanel(id: string, content?: Node): void {
  const panel = element(id, HTMLElement);
  if (content) panel.replaceChildren(content);
  const tab = element(`${id}-tab`, HTMLElement);
  selectTab(tab);
  panel.scrollTop = 0;
  // On a phone the panes are stacked, and this one may be out of sight.
  const { top, bottom } = tab.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight * 0.9) tab.scrollIntoView({ block: "center" });
}

function json(body: object): Blob {
  return new Blob([JSON.stringify(body)], { type: "application/json" });
}

async function run(): Promise<void> {
  inputs.clearRefusal();
  showPanel("output", make("p", "waiting", message("running")));
  sent.output = code.solution;
  code.mark(sent.output, []);
  const { content } = await ask(`${setup.base}/run`, json({ ...sent.output, inputs: inputs.all }));
  const index = content instanceof DocumentFragment ? content.querySelector<HTMLElement>("[data-input-index]")?.dataset.inputIndex : undefined;
  output.replaceChildren(content.cloneNode(true));
  if (index !== undefined) inputs.refuse(Number(index), content);
}

/** The failure of earlier code would stand beside the new verdict, and seem to contradict it. */
function dropOutdatedRun(): void {
  if (!output.querySelector("[data-verdict]") || sent.output?.source === code.solution.source) return;
  output.replaceChildren(...beforeAnyRun);
  selectTab(element("inputs-tab", HTMLElement));
}

/** Two presses in quick succession are one, even if the site has answered between them. */
function repeatsLastSubmit(): boolean {
  const { language, source } = code.solution;
  const same = sent.result?.language === language && sent.result.source === source;
  return same && performance.now() - submittedAt < doublePress && result.querySelector(".progress") !== null;
}

async function submit(): Promise<void> {
  if (repeatsLastSubmit()) return;
  dropOutdatedRun();
  showPanel("result", make("p", "waiting", message("submitting")));
  sent.result = code.solution;
  code.mark(sent.result, []);
  result.replaceChildren((await ask(`${setup.base}/submit`, json(sent.result))).content);
  submittedAt = performance.now();
}

/** Ignores a double click, and a button whose work goes on. Disabling it would take the keyboard's focus away. */
function onPress(button: HTMLElement, work: () => Promise<void>): void {
  button.addEventListener("click", (event) => {
    if (event.detail > 1 || button.getAttribute("aria-disabled") === "true") return;
    button.setAttribute("aria-disabled", "true");
    void work().finally(() => button.removeAttribute("aria-disabled"));
  });
}

/** Returns the code that is listed in a part of the page. */
function listedIn(part: Element | null): Solution | undefined {
  const listing = part?.querySelector<HTMLElement>(".listing");
  return listing ? { language: listing.dataset.language ?? "", source: listing.querySelector("code")?.textContent ?? "" } : undefined;
}

/** Returns the code that a part of a run or of a submission's result speaks of. */
function judgedIn(part: HTMLElement): Solution | undefined {
  return part.closest("#output") ? sent.output : (listedIn(part.closest("[data-verdict]")) ?? sent.result);
}

function markFaults(outcome: HTMLElement): void {
  const judged = judgedIn(outcome);
  const log = (selector: string): string => outcome.querySelector(selector)?.textContent ?? "";
  const remarks = remarksIn(outcome);
  // A trace may end in another line than the one that a finding blames.
  const crashes = remarks.some(({ kind }) => kind === "error") ? [] : crashFaults(log(".case > .log.bad"));
  if (judged) code.mark(judged, [...compileFaults(log(".compiler")), ...crashes], remarks);
}

function markAround(part: HTMLElement): void {
  const outcome = part.closest<HTMLElement>("[data-verdict]");
  if (outcome) markFaults(outcome);
}

function goToLine(link: HTMLElement): void {
  const judged = judgedIn(link);
  if (!judged || !code.goTo(judged, Number(link.dataset.goTo))) showInListing(link);
}

function applyRepair(link: HTMLElement): void {
  const judged = judgedIn(link);
  if (judged) code.repair(judged, link.dataset.repair ?? "");
}

/** Keeps a link's work on this page, unless it is being opened elsewhere. */
function intercept(selector: string, instead: (link: HTMLElement) => void | Promise<void>): void {
  delegate("click", selector, async (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await instead(link);
  });
}

function startShortcuts(): void {
  const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl ";
  for (const hint of document.querySelectorAll<HTMLElement>("[data-shortcut]")) hint.textContent = modifier + (hint.dataset.shortcut ?? "");
  // Drafts save themselves, so the habit of Ctrl+S only needs to be harmless.
  const buttons: Record<string, HTMLElement | null> = { "'": runButton, Enter: submitButton, s: null };
  const listener = (event: KeyboardEvent): void => {
    // Some layouts have no apostrophe, or make it a dead key, so its place on the keyboard counts too.
    const button = buttons[event.code === "Quote" && !/^[a-z]$/i.test(event.key) ? "'" : event.key];
    if (!(event.ctrlKey || event.metaKey) || event.altKey || button === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) button?.click();
  };
  document.addEventListener("keydown", listener, { capture: true });
}

function noteVerdict(outcome: HTMLElement): void {
  element("announcer", HTMLElement).textContent = outcome.querySelector(".verdict-line")?.textContent ?? "";
  markFaults(outcome);
  if (outcome.matches("[data-solves]")) {
    for (const id of ["solved", "offer"]) document.getElementById(id)?.removeAttribute("hidden");
    reading.unfoldEditorial();
  }
  if (!outcome.matches(".result")) return;
  noteVisit({ awaited: undefined });
  reading.refresh();
}

function noteProgress(progress: HTMLElement): void {
  noteVisit({ awaited: progress.dataset.events?.replace(/\/events$/, "") });
}

/** Goes on following a submission after a reload. */
async function resumeJudging(): Promise<void> {
  const { awaited } = recallVisit();
  if (awaited === undefined || result.hasChildNodes()) return;
  const { ok, content } = await ask(awaited);
  if (!ok || result.hasChildNodes()) return;
  // The reader may have opened another tab meanwhile.
  result.replaceChildren(content);
  element("result-tab", HTMLElement).hidden = false;
  if (!element("statement", HTMLElement).hidden) showPanel("result");
}

/** The solution may have been withdrawn, or another shared in its place, since its result was shown. */
async function refreshSharing(): Promise<void> {
  const shown = result.querySelector(".sharing");
  const id = shown?.closest<HTMLElement>("[data-submission]")?.dataset.submission;
  if (!shown || id === undefined) return;
  const { ok, content } = await ask(`/submissions/${id}`);
  const fresh = ok && content instanceof DocumentFragment ? content.querySelector(".sharing") : null;
  if (!fresh || fresh.querySelector("summary")?.textContent === shown.querySelector("summary")?.textContent) return;
  const [typed, note] = [shown.querySelector("textarea"), fresh.querySelector("textarea")];
  if (typed && note && typed.value !== typed.defaultValue) note.value = typed.value;
  fresh.toggleAttribute("open", shown.hasAttribute("open"));
  shown.replaceWith(fresh);
}

/** A submission's own page links here, naming the button that was pressed there. */
function resumeSubmission(): void {
  if (!result.hasChildNodes()) return;
  showPanel("result");
  const address = new URL(location.href);
  const { hash } = address;
  address.hash = "";
  address.searchParams.delete("submission");
  // A reload must not load the code again over what has been typed since.
  history.replaceState(null, "", address);
  if (hash) [...result.querySelectorAll("a")].find((link) => link.hash === hash)?.click();
}

onPress(runButton, run);
onPress(submitButton, submit);
startShortcuts();
document.querySelectorAll<HTMLElement>(".splitter").forEach(startSplitter);
whenPresent("[data-verdict]", noteVerdict);
whenPresent(".diagnosis:not([hidden])", markAround);
delegate("click", ".run [role=tab]", markAround);
whenPresent("#result .progress", noteProgress);
delegate("click", "#result-tab", refreshSharing);
intercept("[data-source] :is(.pager a, a.chip)", (link) => reading.turn(link));
intercept("[data-opens]", (link) => document.getElementById(`${link.dataset.opens ?? ""}-tab`)?.click());
intercept("[data-reopen]", async (link) => showPanel("result", (await ask(link.getAttribute("href") ?? "")).content));
intercept("[data-try]", (link) => inputs.adopt(link.dataset.try ?? ""));
intercept("[data-go-to]", goToLine);
intercept("[data-repair]", applyRepair);
intercept("[data-load]", (button) => {
  const listed = listedIn(button.closest(".source"));
  if (!listed) return;
  code.load(listed.language, listed.source, message("loaded"));
  markAround(button);
});
resumeSubmission();
if (setup.user) void resumeJudging();
