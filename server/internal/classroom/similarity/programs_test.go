package similarity

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// dialect is enough of a language to make up programs that look like it. In its forms, E is an
// expression, V a variable, B a block, and ~ a place where a formatter may put space or break the line.
type dialect struct {
	id, comment, imports string
	statements           []string
}

func dialects() []dialect {
	braced := func(id, imports, declare, loop string) dialect {
		return dialect{id, "// %s\n", imports, []string{
			declare + " V~=~E;\n", "V~=~E;\n", "V[~E~]~+=~E;\n", "if~(~E~<~E~)~{\nB}\n", loop + "~{\nB}\n", "return E;\n", "V(~\"/* # \\\" //\",~E~);\n",
		}}
	}
	const counted = "for~(~int V~=~E;~V~<~E;~V++~)"
	return []dialect{
		{"python", "# %s\n", "import os\nfrom math import gcd\n", []string{
			"V = E\n", "V[~E~] += E\n", "if E < E:\nB", "for V in V(~E~):\nB", "while E:\nB", "return E\n", "V(~'# \\' //',~E~)\n",
		}},
		braced("cpp", "#include <map>\nusing namespace std;\n", "auto", counted),
		braced("c", "#include <math.h>\n", "long", counted),
		braced("java", "import java.util.*;\n", "int", counted),
		braced("javascript", "import fs from 'fs';\n", "let", "while~(~E~)"),
		braced("go", "import (\n\"fmt\"\n)\n", "var", "for V~:=~range E"),
		braced("rust", "use std::{cmp, io};\n", "let mut", "for V in E"),
	}
}

// program has its variables written as @0 to @7.
func (d dialect) program(r *rand.Rand, statements int) string {
	var expand func(form string, depth int) string
	expand = func(form string, depth int) string {
		var out strings.Builder
		for _, c := range form {
			switch c {
			case 'V':
				fmt.Fprint(&out, "@", r.IntN(8))
			case 'E':
				forms := []string{"V", "V", "1", "V[~E~]", "(~E~+~E~)", "V(~E,~E~)", "V - E", "V * E", "V.V(~)"}
				out.WriteString(expand(forms[r.IntN(max(3, len(forms)-3*depth))], depth+1))
			case 'B':
				out.WriteString("    " + expand(d.statements[r.IntN(2)], 0))
			default:
				out.WriteRune(c)
			}
		}
		return out.String()
	}
	var program strings.Builder
	for range statements {
		program.WriteString(expand(d.statements[r.IntN(len(d.statements))], 0))
	}
	return program.String()
}

func plainly(program string) string { return strings.NewReplacer("~", "", "@", "v").Replace(program) }

// disguise renames, comments, reformats, adds imports, and saves with another editor.
func (d dialect) disguise(r *rand.Rand, program string) string {
	names := []string{"x", "total", "_tmp", "结果", "camelCase", "n2", "iffy", "RETURN", "def_", "importance", "used"}
	r.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	program = regexp.MustCompile(`@\d|~|\n`).ReplaceAllStringFunc(program, func(hole string) string {
		comment := fmt.Sprintf(d.comment, pick("it's mine", `if (a) { return "b`, "循环 /* x"))
		block := "/* a = b; ' */"
		switch {
		case hole == "\n" && d.id == "python":
			return pick("\n", "\n\n", " "+comment, "\n\"\"\"for a in b: '\n\"\"\"\n")
		case hole == "\n":
			return pick("\n", " ", "\n\n\t", " "+comment, block)
		case hole == "~" && d.id == "python":
			return pick("", " ", "\n  ", comment)
		case hole == "~":
			return pick("", " ", "\u00a0", "\n  ", " "+block)
		}
		return names[hole[1]-'0']
	})
	return pick("", "\uFEFF") + strings.ReplaceAll(pick("", d.imports)+program, "\n", pick("\n", "\r\n", "\r"))
}
