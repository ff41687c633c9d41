import { type Tag, tags } from "@lezer/highlight";

/** Each kind has a token in the stylesheet, --code-KIND, and a class, code-KIND. */
export const colours: Record<string, Tag[]> = {
  keyword: [tags.keyword, tags.processingInstruction, tags.meta],
  string: [tags.string, tags.regexp],
  number: [tags.number, tags.bool, tags.null, tags.escape],
  type: [tags.typeName, tags.className, tags.namespace],
  call: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName],
  comment: [tags.comment],
};
