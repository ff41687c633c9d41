package python

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// fact is what duipai_facts.py attaches to an exception.
type fact struct {
	Cause  string      `json:"cause"`
	Line   int         `json:"line"`
	Args   [4]string   `json:"args"`
	Values [][2]string `json:"values"`
}

var readsInput = regexp.MustCompile(`\binput\s*\(|\bstdin\b`)

func explain(f lang.Failure) []finding.Finding {
	source := syntax.Excerpt(f.Source)
	if !f.Crashed {
		return slices.Concat(programSlips(f, source), dynamic.Unreturned(f, source), dynamic.SharedRows(f, source))
	}
	var known fact
	if json.Unmarshal([]byte(f.Evidence), &known) != nil {
		return nil
	}
	reads := known.Cause == "end-of-input" || readsInput.MatchString(source.Line(known.Line).Code)
	if reads && !f.Signature.IsStreams() {
		return []finding.Finding{finding.ReadsInput(known.Line)}
	}
	// The problem's own files are no slip, though their names may be misspelt.
	if known.Cause == "file" && f.UsesFiles {
		return []finding.Finding{finding.Thrown(known.Line, f.Message[strings.LastIndexByte(f.Message, '\n')+1:])}
	}
	// Nothing is left to unpack after the end of the input, which readline does not raise.
	if known.Cause == "unpack" && known.Args[1] == "0" && reads && !strings.Contains(f.Input, "\n\n") {
		return []finding.Finding{finding.InputExhausted(known.Line)}
	}
	found := known.sentence()
	if found.Kind == "" {
		return nil
	}
	var values []finding.Named
	for _, pair := range known.Values {
		values = append(values, finding.Named{Name: pair[0], Value: pair[1]})
	}
	return []finding.Finding{found.With(values)}
}

// ofOneArgument are the causes whose sentences take the first argument as it is.
var ofOneArgument = map[string]func(line int, first string) finding.Finding{
	"some-index":   finding.SomeBadIndex,
	"empty":        finding.TakesFromEmpty,
	"division":     finding.DivisionByZero,
	"unset":        finding.NotYetSet,
	"not-callable": finding.NotCallable,
	"not-iterable": finding.NotIterable,
	"recursion":    finding.EndlessRecursion,
	"changed":      finding.ChangedWhileIterating,
	"file":         finding.OpensFile,
	"assertion":    finding.FailedAssertion,
	"other":        finding.Thrown,
}

func (f fact) sentence() finding.Finding {
	line, first, second := f.Line, f.Args[0], f.Args[1]
	if say := ofOneArgument[f.Cause]; say != nil {
		return say(line, first)
	}
	switch f.Cause {
	case "index":
		return f.badIndex()
	case "key":
		return finding.MissingKey(line, first, second)
	case "null":
		if first == "" {
			return finding.SomethingNull(finding.Exception, line, "None")
		}
		return finding.Null(finding.Exception, line, first, "None")
	case "null-result":
		return finding.NullResult(line, first, "None")
	case "member":
		return finding.UnknownMember(line, first, second, f.Args[2])
	case "name":
		return finding.UnknownName(line, first, second)
	case "end-of-input":
		return finding.InputExhausted(line)
	case "conversion":
		return badConversion(line, first, second)
	default:
		return f.ownSentence()
	}
}

func (f fact) badIndex() finding.Finding {
	index, badIndex := strconv.ParseInt(f.Args[1], 10, 64)
	length, badLength := strconv.ParseInt(f.Args[2], 10, 64)
	// A negative index counts from the end, so it is not wrong in itself.
	if cmp.Or(badIndex, badLength) != nil || index < 0 && length < 0 {
		return finding.SomeBadIndex(f.Line, f.Args[0]+"["+f.Args[1]+"]")
	}
	access := finding.Access{Name: f.Args[0], Index: index, Length: length, Writes: f.Args[3] == "True"}
	return finding.BadIndex(finding.Exception, f.Line, access)
}
