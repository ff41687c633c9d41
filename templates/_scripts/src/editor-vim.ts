// Fetched only by those who turn Vim keys on.
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { Vim, vim } from "@replit/codemirror-vim";

// How long after Escape the Tab key leaves the editor, as it does without Vim, which keeps Escape to itself.
const leaveWithin = 2_000;

// Drafts save themselves.
Vim.defineEx("write", "w", () => undefined);

export const vimKeys: Extension = [
  EditorView.domEventObservers({
    keyup(event, view) {
      if (event.key === "Escape") view.setTabFocusMode(leaveWithin);
    },
  }),
  vim({ status: true }),
];
