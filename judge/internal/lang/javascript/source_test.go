package javascript

import "testing"

func TestModuleSyntaxBecomesAScriptOnTheSameLines(t *testing.T) {
	for source, want := range map[string]string{
		"import _ from 'lodash'\nf()":           "const _ = require('lodash');\nf()",
		"import {\n a as b\n} from \"m\"\nf()":  "const { a: b } = require(\"m\");\n\n\nf()",
		"import * as m from 'm'":                "const m = require('m');",
		"export default function f() {}":        "               function f() {}",
		"export default function (f) {}":        "module.exports = function (f) {}",
		"f()\nexport {\n f\n}\ng()":             "f()\n\n\n\ng()",
		"const s = `\nexport const a = 1`":      "const s = `\nexport const a = 1`",
		"const o = {\n export: 1,\n import: 2}": "const o = {\n export: 1,\n import: 2}",
	} {
		if got := toScript(source); got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}
