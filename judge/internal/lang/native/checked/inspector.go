package checked

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native/mistake"
	"github.com/duipai-oj/duipai/judge/internal/observe"
)

// These are more than the runtime writes in one case. A solution may forge records, and must not cause much work so.
const (
	maxRecords       = 150
	maxRecordedBytes = 64 << 10
	maxFrames        = 16
	maxNameBytes     = 300
)

// record is a line that checks.c writes. What its fields mean depends on its Event.
type record struct {
	Event, Name string
	// Size, and the Offset and Length of an address in its object, count bytes. A subscript's Length counts elements.
	Index, Length, Offset, Size int64
	Left, Right                 int64
	Writes                      bool
	Line                        int
	// Library is the mangled name of the library's function that the solution called.
	Library                  string
	Frames, Allocated, Freed []frame
}

type frame struct {
	File string
	Line int
}

func recordsOf(observed []byte) []record {
	var records []record
	for r := range observe.Each[record](observed[:min(len(observed), maxRecordedBytes)]) {
		if len(records) == maxRecords || len(r.Frames) > maxFrames || len(r.Name) > maxNameBytes {
			break
		}
		// Only libasan knows the length of an array whose type does not have it.
		last := len(records) - 1
		if last >= 0 && records[last].Event == "bounds" && r.Size > 0 && r.Offset == records[last].Index*r.Size {
			records[last].Length = r.Length / r.Size
		}
		records = append(records, r)
	}
	return records
}

type inspector struct {
	*listing
	build    lang.CheckedBuild
	warnings []finding.Finding
	// matched remembers the searches of the whole source.
	matched  map[*regexp.Regexp]bool
	computed func() map[string]bool
}

func newInspector(dialect Dialect, build lang.CheckedBuild) *inspector {
	in := &inspector{listing: spread(dialect, build.Source), build: build, matched: map[*regexp.Regexp]bool{}}
	in.computed = sync.OnceValue(in.computedNames)
	in.warnings = in.readLog()
	if !dialect.IsC {
		in.warnings = append(in.warnings, in.spoiledLoops()...)
	}
	return in
}

func (in *inspector) Warnings() []finding.Finding { return slices.Clone(in.warnings) }

// has reports whether a pattern is in the source's text or in its code, which must be the same one each time.
func (in *inspector) has(pattern *regexp.Regexp, whole string) bool {
	if _, isKnown := in.matched[pattern]; !isKnown {
		in.matched[pattern] = pattern.MatchString(whole)
	}
	return in.matched[pattern]
}

// placeOf is where the first of some frames is, if that is in the learner's file.
func (in *inspector) placeOf(frames []frame) place {
	if len(frames) == 0 || path.Clean(frames[0].File) != in.build.File {
		return place{}
	}
	return in.place(frames[0].Line)
}

// Inspect reads up to the first definite fault, as whatever follows may be its doing.
func (in *inspector) Inspect(observed []byte) []lang.Sighting {
	var unset, doubts, overflows, fault []finding.Finding
	// addresses are the subscripts out of range of which only the address was taken, so far.
	addresses := map[int]finding.Finding{}
	for _, r := range recordsOf(observed) {
		if fault != nil {
			break
		}
		at := in.placeOf(r.Frames)
		switch r.Event {
		case "uninitialised":
			if unset == nil {
				unset = in.uninitialised(r, at)
			}
		case "overflow":
			if at.line > 0 && overflows == nil {
				overflows = append(overflows, overflow(r, at.line))
			}
		case "division":
			doubts = append(doubts, finding.DivisionByZero(at.line, in.divisor(at)))
		case "subscript", "bounds":
			found, isUsed := in.badIndex(r, at)
			addresses[at.line] = found
			if isUsed {
				fault = in.blame(r, unset, found)
			}
		default:
			findings, isDefinite := in.fault(r, at)
			if earlier, exists := addresses[at.line]; exists && isDefinite && r.Event != "empty" {
				findings = []finding.Finding{earlier}
			}
			if isDefinite {
				fault = in.blame(r, unset, findings...)
			} else {
				doubts = append(doubts, findings...)
			}
		}
	}
	if fault != nil && fault[0].Kind == finding.Format {
		unset = nil // What scanf was given is of no interest.
	}
	return sightings(fault, slices.Concat(unset, overflows, doubts))
}

func sightings(fault, others []finding.Finding) []lang.Sighting {
	var all []lang.Sighting
	for i, found := range slices.Concat(fault, others) {
		isKnown := func(s lang.Sighting) bool { return s.Line == found.Line && s.Kind == found.Kind }
		if found.Line > 0 && !slices.ContainsFunc(all, isKnown) {
			all = append(all, lang.Sighting{Finding: found, Definite: i == 0 && fault != nil})
		}
	}
	return all
}

// blame puts the cause of a fault in its place, where that is known.
func (in *inspector) blame(r record, unset []finding.Finding, fault ...finding.Finding) []finding.Finding {
	for _, warning := range in.warnings {
		if warning.Line == fault[0].Line && warning.Kind == finding.Format {
			return append([]finding.Finding{warning}, fault[0])
		}
		// GCC returns a null pointer in place of a local variable's address.
		if warning.Cause == "local-returned" && r.Event == "null" && in.calls(fault[0].Line, warning.Line) {
			return []finding.Finding{warning}
		}
	}
	// An index that is the fill is far below zero.
	const farBelow = -1 << 23
	if unset != nil && (r.Event == "wild" || r.Index < farBelow) {
		return unset
	}
	return fault
}

// calls reports whether the function that has one line names the function that has another.
func (in *inspector) calls(line, calleeLine int) bool {
	caller, callee := in.FunctionAt(line), in.FunctionAt(calleeLine)
	return callee.Name != "" && caller.Open < caller.Close && lang.Mentions(in.Code[caller.Open:caller.Close], callee.Name)
}

// libraryPromises are the library's assertions that fail only where there is no object to use.
var libraryPromises = regexp.MustCompile(`empty\(\)|_M_is_engaged|!= (?:pointer\(\)|nullptr|end\(\))|< this->_M_len`)

// fault explains a record that ends a case, or that tells of a missing return.
func (in *inspector) fault(r record, at place) (findings []finding.Finding, isDefinite bool) {
	one := func(found finding.Finding) ([]finding.Finding, bool) { return []finding.Finding{found}, found.Line > 0 }
	switch r.Event {
	case "sanitizer":
		return in.sanitized(r, at)
	case "null":
		return one(in.null(r, at))
	case "wild":
		return one(mistake.BadAddress(at.line, ""))
	case "empty":
		call := regexp.MustCompile(`(?:\.|->)\s*` + regexp.QuoteMeta(r.Name) + `\s*\(`)
		found := finding.TakesFromEmpty(at.line, in.Subject(at.line, call))
		found.Kind = finding.Memory
		return one(found)
	case "end":
		return one(endIterator(at.line))
	case "assertion":
		if libraryPromises.MatchString(r.Name) {
			return one(nothingThere(at.line))
		}
	case "comparator":
		if at.line > 0 {
			return append([]finding.Finding{looseOrder(at.line)}, in.looseComparison(at)...), true
		}
	case "no-return":
		if at.line > 0 {
			return in.noReturn(in.FunctionAt(in.place(r.Line).line), at.line), true
		}
	case "fell-off":
		if at.line > 0 && in.isResultUsed(r.Frames) {
			return in.noReturn(in.FunctionAt(at.line), at.line), true
		}
	}
	return nil, false
}

var arrow = regexp.MustCompile(`->`)

func (in *inspector) null(r record, at place) finding.Finding {
	pointer := in.pointer(at)
	if strings.Contains(pointer, "find(") || strings.Contains(r.Library, "_Node_") {
		return endIterator(at.line)
	}
	if pointer == "" && (r.Library != "" || strings.Contains(in.LineCode(at.line), "begin()")) {
		return nothingThere(at.line)
	}
	if pointer == "" {
		return finding.SomethingNull(finding.Memory, at.line, "NULL")
	}
	return finding.Null(finding.Memory, at.line, pointer, "NULL")
}

// pointer quotes the pointer that was followed at a place.
func (in *inspector) pointer(at place) string {
	if strings.HasPrefix(in.Code[at.start:], "->") {
		return in.OperandBefore(at.start)
	}
	// The last load of an assignment or of a return has the place of the statement.
	if strings.HasPrefix(in.Code[at.end:], "->") {
		end := in.OperandEnd(at.end)
		return in.OperandBefore(at.end + strings.LastIndex(in.Code[at.end:end], "->"))
	}
	return in.Subject(at.line, arrow)
}

func (in *inspector) divisor(at place) string {
	sign := in.Code[at.start:at.end]
	operand := strings.TrimLeft(sign, "/%=")
	if strings.HasPrefix(sign, "=") || operand == sign {
		return in.Line(at.line).Divisor()
	}
	return cmp.Or(in.OperandAfter(at.end-len(operand)), in.Line(at.line).Divisor())
}

var (
	looseReturn = regexp.MustCompile(`\breturn\b[^;]*[^<>][<>]=[^>]`)
	identifier  = regexp.MustCompile(`\w+`)
	operatorEnd = regexp.MustCompile(`\boperator\s*(?:<|>|\(\s*\))\s*\([^;{}]*\{`)
)

// looseComparison finds the <= or >= in the comparator that a call uses: a lambda, a function, or an operator.
func (in *inspector) looseComparison(at place) []finding.Finding {
	start, end := in.Span(at.line)
	if open := strings.Index(in.Code[start:end], "("); open >= 0 {
		end = max(end, in.Partner(start+open))
	}
	bodies := [][]int{{start, end}}
	names := identifier.FindAllString(in.Code[start:end], maxRecords)
	for _, function := range in.Functions() {
		if slices.Contains(names, function.Name) && len(bodies) < maxRecords {
			bodies = append(bodies, []int{function.Open, function.Close})
		}
	}
	for _, match := range operatorEnd.FindAllStringIndex(in.Code, maxRecords) {
		bodies = append(bodies, []int{match[1] - 1, in.Partner(match[1] - 1)})
	}
	for _, body := range bodies {
		match := looseReturn.FindStringIndex(in.Code[body[0]:max(body[0], body[1])])
		if match != nil {
			return []finding.Finding{looseSign(in.LineAt(body[0] + match[1] - 2))}
		}
	}
	return nil
}
