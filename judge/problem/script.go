package problem

import "strings"

// Script turns calls written as `Tally(5) add(2) sum()` into a class's notation, for examples and
// edges. Blanks separate the calls, so an argument holds none. Faults show when the result is parsed.
func Script(calls string) string {
	var names, arguments []string
	for call := range strings.FieldsSeq(calls) {
		name, rest, _ := strings.Cut(call, "(")
		names = append(names, `"`+name+`"`)
		arguments = append(arguments, "["+strings.TrimSuffix(rest, ")")+"]")
	}
	return "[" + strings.Join(names, ",") + "]\n[" + strings.Join(arguments, ",") + "]"
}
