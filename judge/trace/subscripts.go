package trace

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// Subscripts are what indexes an array, and what indexes its rows.
type Subscripts [2][]Subscript

// Subscript is a variable's name, with a constant added as in a[i-1].
type Subscript struct {
	Name   string `json:"name"`
	Offset int    `json:"offset,omitempty"`
}

// String writes it as the source would.
func (s Subscript) String() string {
	if s.Offset == 0 {
		return s.Name
	}
	return fmt.Sprintf("%s%+d", s.Name, s.Offset)
}

const (
	maxArrays     = 64
	maxSubscripts = 16
	// maxScannedBytes is the longest line that is searched.
	maxScannedBytes = 400
)

const identifier = `[\pL_$][\pL\pN_$]{0,40}`

var (
	// indexed finds a[, and calls such as s.charAt(.
	indexed = regexp.MustCompile(`(` + identifier + `)\)?(?:\s*\[|` + byMethod + `)`)
	// indexedAgain goes on from the bracket that ends a first subscript.
	indexedAgain = regexp.MustCompile(`^(?:\s*\[|` + byMethod + `)`)
	// plainIndex is a name, perhaps stepped, cast, or with a constant added.
	plainIndex = regexp.MustCompile(`^\s*(?:\(\w+\)|\+\+|--)?\s*(?:\w+(?:\.|->))?(` + identifier +
		`)\s*(?:\+\+|--|as \w+)?\s*([-+]\s*\d{1,3})?\s*$`)
	// declaration is where a subscript is a size.
	declaration = regexp.MustCompile(
		`\b(?:int|long|short|char|float|double|bool|string|ll|LL)\s+[^=;(){]*|\bnew\s[^;,(]*`)
	// counted finds loops that count through an array without a subscript.
	counted = regexp.MustCompile(`for\s+\(?(` + identifier + `)\s*(?:,\s*[^\s:]+\s*)?` +
		`(?:in\s+enumerate\(|:=\s*range\s+|in\s+range\(len\()(?:\w+\.)?(` + identifier + `)\s*[),{]`)
	// halved finds the middle of two bounds, as in a binary search.
	halved = regexp.MustCompile(`(` + identifier + `)\s*:?=([^;=]*)(?:/\s*2|>>\s*1)\b`)
	word   = regexp.MustCompile(identifier)
)

const byMethod = `\.(?:charAt|charCodeAt|codePointAt|at|get|set|substr|substring|slice|swap)\(`

// finder reads a source as text, so that one rule serves all languages. A wrong guess only draws one pointer more.
type finder map[string]Subscripts

// findSubscripts leaves out what would crowd a drawing: n beside i, if only i varies, and i-1 beside i.
func findSubscripts(source string, varying map[string]bool) map[string]Subscripts {
	f := finder{}
	lines := slices.DeleteFunc(strings.Split(source, "\n"), func(line string) bool {
		line = strings.TrimSpace(line)
		return len(line) > maxScannedBytes || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#")
	})
	for _, line := range lines {
		f.scan(declaration.ReplaceAllString(line, " "))
	}
	for _, line := range lines {
		for _, match := range halved.FindAllStringSubmatch(line, -1) {
			f.addBounds(match[1], word.FindAllString(match[2], maxSubscripts))
		}
	}
	for array, subscripts := range f {
		f[array] = Subscripts{thinned(subscripts[0], varying), thinned(subscripts[1], varying)}
	}
	return f
}

func thinned(all []Subscript, varying map[string]bool) []Subscript {
	anyVaries := slices.ContainsFunc(all, func(s Subscript) bool { return varying[s.Name] })
	return slices.DeleteFunc(slices.Clone(all), func(s Subscript) bool {
		return anyVaries && !varying[s.Name] || s.Offset != 0 && slices.Contains(all, Subscript{Name: s.Name})
	})
}

// varyingNames are those that have several values in some frames.
func varyingNames(frames []Frame) map[string]bool {
	first, varying := map[string]int{}, map[string]bool{}
	for _, frame := range frames {
		for _, variable := range frame.Variables {
			name := BaseName(variable.Name)
			if _, seen := first[name]; !seen {
				first[name] = variable.Value
			}
			if first[name] != variable.Value {
				varying[name] = true
			}
		}
	}
	return varying
}

func (f finder) scan(line string) {
	for _, match := range counted.FindAllStringSubmatch(line, -1) {
		f.add(match[2], 0, Subscript{Name: match[1]})
	}
	for _, match := range indexed.FindAllStringSubmatchIndex(line, -1) {
		array := line[match[2]:match[3]]
		first, rest := untilClosed(line, match[1])
		f.addIndices(array, 0, first)
		if again := indexedAgain.FindString(rest); again != "" {
			second, _ := untilClosed(rest, len(again))
			f.addIndices(array, 1, second)
		}
	}
}

// untilClosed splits text at the bracket that closes the one just before start.
func untilClosed(text string, start int) (inside, rest string) {
	end := lang.Closing(text, start-1)
	if end == len(text) {
		return "", ""
	}
	return text[start:end], text[end+1:]
}

// addIndices takes a subscript, or a slice with its two ends.
func (f finder) addIndices(array string, dimension int, subscript string) {
	ends := strings.NewReplacer("..=", ":", "..", ":", ",", ":").Replace(subscript)
	for end := range strings.SplitSeq(ends, ":") {
		match := plainIndex.FindStringSubmatch(end)
		if match == nil {
			continue
		}
		offset, _ := strconv.Atoi(strings.Join(strings.Fields(match[2]), "")) // No constant is 0.
		f.add(array, dimension, Subscript{Name: match[1], Offset: offset})
	}
}

func (f finder) addBounds(middle string, bounds []string) {
	bounds = slices.Compact(slices.Sorted(slices.Values(bounds)))
	if len(bounds) < 2 {
		return
	}
	for array, subscripts := range f {
		if !slices.Contains(subscripts[0], Subscript{Name: middle}) {
			continue
		}
		for _, bound := range bounds {
			f.add(array, 0, Subscript{Name: bound})
		}
	}
}

func (f finder) add(array string, dimension int, index Subscript) {
	subscripts, known := f[array]
	names := subscripts[dimension]
	if !known && len(f) == maxArrays || len(names) == maxSubscripts || slices.Contains(names, index) {
		return
	}
	subscripts[dimension] = append(names, index)
	f[array] = subscripts
}
