import { go } from "@codemirror/lang-go";

export const support = go();
