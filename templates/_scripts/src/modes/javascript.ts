import { javascript } from "@codemirror/lang-javascript";
import type { Vocabulary } from "../completion";

export const support = javascript();

export const words: Vocabulary = {
  keywords: `break case catch class const constructor continue default delete do else extends false finally for function if in instanceof let
    new null of return static super switch this throw true try typeof undefined var while yield`,
  library: `Array BigInt BigInt64Array Boolean Float64Array Infinity Int32Array JSON Map Math NaN Number Object Set String Uint8Array
    console isNaN parseFloat parseInt process require structuredClone ListNode TreeNode`,
  members: `add at charAt charCodeAt clear concat delete endsWith entries every fill filter find findIndex flat flatMap forEach get has
    includes indexOf join keys lastIndexOf length map padStart pop push reduce repeat replace replaceAll reverse set shift size
    slice some sort splice split startsWith substring toLowerCase toString toUpperCase trim unshift values val next left right`,
  within: {
    Array: "from isArray of",
    JSON: "parse stringify",
    Math: "abs ceil clz32 floor hypot imul log2 max min pow random round sign sqrt trunc",
    Number: "EPSILON MAX_SAFE_INTEGER MIN_SAFE_INTEGER isFinite isInteger",
    Object: "assign entries fromEntries hasOwn keys values",
    String: "fromCharCode fromCodePoint",
    console: "error log",
  },
};
