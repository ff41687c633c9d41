import { cpp } from "@codemirror/lang-cpp";

export const support = cpp();
