package trace

import (
	"regexp"
	"slices"
	"strings"
)

// Subscripts are the names that index an array, and those that index its rows.
type Subscripts [2][]string

const (
	maxArrays     = 64
	maxSubscripts = 8
	// maxScannedBytes is the longest line that is searched.
	maxScannedBytes = 400
)

const name = `[\pL_$][\pL\pN_$]{0,40}`

var (
	// indexed finds a[, and calls such as s.charAt(.
	indexed = regexp.MustCompile(`(` + name + `)\)?(?:\s*\[|` + byMethod + `)`)
	// indexedAgain goes on from the bracket that ends a first subscript.
	indexedAgain = regexp.MustCompile(`^(?:\s*\[|` + byMethod + `)`)
	// plainIndex is a name, perhaps stepped or cast. With a constant added, it is no longer where the name points.
	plainIndex = regexp.MustCompile(`^\s*(?:\(\w+\)|\+\+|--)?\s*(?:\w+(?:\.|->))?(` + name +
		`)\s*(?:\+\+|--|as \w+)?\s*([-+]\s*\d+)?\s*$`)
	// declaration is where a subscript is a size.
	declaration = regexp.MustCompile(`\b(?:int|long|short|char|float|double|bool|string|ll|LL)\s+[^=;(){]*|\bnew\s[^;,(]*`)
	// counted finds loops that count through an array without a subscript.
	counted = regexp.MustCompile(`for\s+\(?(` + name + `)\s*(?:,\s*[^\s:]+\s*)?` +
		`(?:in\s+enumerate\(|:=\s*range\s+|in\s+range\(len\()(?:\w+\.)?(` + name + `)\s*[),{]`)
	// halved finds the middle of two bounds, as in a binary search.
	halved = regexp.MustCompile(`(` + name + `)\s*:?=([^;=]*)(?:/\s*2|>>\s*1)\b`)
	word   = regexp.MustCompile(name)
	// stepped finds a name that is changed by a step, or that a loop counts with.
	stepped = regexp.MustCompile(`(` + name + `)\s*(?:\+\+|--|[-+]=|\sin\s)|(?:\+\+|--)\s*(` + name + `)`)
)

const byMethod = `\.(?:charAt|charCodeAt|codePointAt|at|get|set|substr|substring|slice|swap)\(`

// finder reads a source as text, so that one rule serves all languages. A wrong guess only draws one pointer more.
type finder struct {
	found map[string]Subscripts
	// moving has the names that count, as i does and n does not.
	moving map[string]bool
}

func findSubscripts(source string) map[string]Subscripts {
	f := finder{found: map[string]Subscripts{}, moving: map[string]bool{}}
	lines := slices.DeleteFunc(strings.Split(source, "\n"), func(line string) bool {
		line = strings.TrimSpace(line)
		return len(line) > maxScannedBytes || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#")
	})
	for _, line := range lines {
		for _, match := range stepped.FindAllStringSubmatch(line, -1) {
			f.moving[match[1]+match[2]] = true
		}
	}
	for _, line := range lines {
		f.scan(declaration.ReplaceAllString(line, " "))
	}
	for _, line := range lines {
		for _, match := range halved.FindAllStringSubmatch(line, -1) {
			f.addBounds(match[1], word.FindAllString(match[2], maxSubscripts))
		}
	}
	return f.found
}

func (f finder) scan(line string) {
	for _, match := range counted.FindAllStringSubmatch(line, -1) {
		f.add(match[2], 0, match[1])
	}
	for _, match := range indexed.FindAllStringSubmatchIndex(line, -1) {
		array := line[match[2]:match[3]]
		first, rest := untilClosed(line[match[1]:])
		f.addIndices(array, 0, first)
		if again := indexedAgain.FindString(rest); again != "" {
			second, _ := untilClosed(rest[len(again):])
			f.addIndices(array, 1, second)
		}
	}
}

// untilClosed splits text at the bracket that closes one which was opened before it.
func untilClosed(text string) (inside, rest string) {
	depth := 0
	for at, char := range text {
		switch {
		case char == '[' || char == '(':
			depth++
		case (char == ']' || char == ')') && depth == 0:
			return text[:at], text[at+1:]
		case char == ']' || char == ')':
			depth--
		}
	}
	return "", ""
}

// addIndices takes a subscript, or a slice with its two ends.
func (f finder) addIndices(array string, dimension int, subscript string) {
	ends := strings.NewReplacer("..=", ":", "..", ":", ",", ":").Replace(subscript)
	for end := range strings.SplitSeq(ends, ":") {
		match := plainIndex.FindStringSubmatch(end)
		if match != nil && (match[2] == "" || f.moving[match[1]]) {
			f.add(array, dimension, match[1])
		}
	}
}

func (f finder) addBounds(middle string, bounds []string) {
	bounds = slices.Compact(slices.Sorted(slices.Values(bounds)))
	if len(bounds) < 2 {
		return
	}
	for array, subscripts := range f.found {
		if !slices.Contains(subscripts[0], middle) {
			continue
		}
		for _, bound := range bounds {
			f.add(array, 0, bound)
		}
	}
}

func (f finder) add(array string, dimension int, index string) {
	subscripts, known := f.found[array]
	names := subscripts[dimension]
	if !known && len(f.found) == maxArrays || len(names) == maxSubscripts || slices.Contains(names, index) {
		return
	}
	subscripts[dimension] = append(names, index)
	f.found[array] = subscripts
}
