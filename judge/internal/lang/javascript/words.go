package javascript

import "github.com/duipai-oj/duipai/judge/internal/lang"

var editor = lang.Editor{
	Mode: "javascript",
	Library: `constructor of undefined Array BigInt BigInt64Array Boolean Float64Array Infinity Int32Array
		JSON Map Math NaN Number Object Set String Uint8Array console isNaN parseFloat parseInt process require
		structuredClone ListNode TreeNode`,
	Members: `add at charAt charCodeAt clear concat delete endsWith entries every fill filter find findIndex
		flat flatMap forEach get has includes indexOf join keys lastIndexOf length map padStart pop push reduce repeat
		replace replaceAll reverse set shift size slice some sort splice split startsWith substring toLowerCase
		toString toUpperCase trim unshift values val next left right`,
	Within: map[string]string{
		"Array":   "from isArray of",
		"JSON":    "parse stringify",
		"Math":    "abs ceil clz32 floor hypot imul log2 max min pow random round sign sqrt trunc",
		"Number":  "EPSILON MAX_SAFE_INTEGER MIN_SAFE_INTEGER isFinite isInteger",
		"Object":  "assign entries fromEntries hasOwn keys values",
		"String":  "fromCharCode fromCodePoint",
		"console": "error log",
	},
}

var reserved = lang.Reserved{
	Anywhere: `arguments debugger eval undefined`,
	Classes:  `Array BigInt Buffer Error Map Number Set Symbol`,
	Methods:  `constructor`,
}
