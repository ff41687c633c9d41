package lang

import (
	"regexp"
	"slices"
)

var (
	// A for with no semicolon counts nothing itself.
	itemsHeader = regexp.MustCompile(`^for\b[^;]*(?:\b(?:in|of|range)\b|:)[^;]*$`)
	// openEnded are the sequences that have no last item.
	openEnded = regexp.MustCompile(`\.\.\s*$|(?:\bin|itertools\.)\s*(?:count|cycle)\(|\.cycle\(`)
	// walked is a collection that a loop reads as it goes, and not through a length taken at the start.
	walked        = regexp.MustCompile(`\b(?:in|of)\s+([\w.]+)\s*(?::|\)|$)`)
	countedHeader = regexp.MustCompile(`^for\b[^;]*;\s*(\w+)\s*<=?([^;&|]+);\s*(?:(\w+)\s*\+\+|\+\+\s*(\w+))\s*\)?\s*$`)
	// Less than an unsigned size of zero is a huge bound.
	belowSize  = regexp.MustCompile(`(?:size|length|strlen)\([^()]*\)\s*-`)
	identifier = regexp.MustCompile(`[A-Za-z_]\w*`)
)

// Names are the identifiers in code, keywords among them.
func Names(code string) []string { return identifier.FindAllString(code, MaxLoops) }

// WalksItems reports whether a loop goes through a range, or a collection to which its body adds nothing.
func WalksItems(header, body string) bool {
	if !itemsHeader.MatchString(header) || openEnded.MatchString(header) {
		return false
	}
	collection := walked.FindStringSubmatch(header)
	return collection == nil || !grows(body, collection[1])
}

// isCounted reports whether a loop counts up by one to a bound, and its body changes neither.
func isCounted(header, body string) bool {
	parts := countedHeader.FindStringSubmatch(header)
	if parts == nil || parts[1] != parts[3]+parts[4] || belowSize.MatchString(header) {
		return false
	}
	return !slices.ContainsFunc(append(Names(parts[2]), parts[1]), func(name string) bool {
		return Assigns(body, name) || grows(body, name)
	})
}

// Assigns reports whether code may set a variable: by an operator, among several at once, or through its address.
func Assigns(code, name string) bool {
	name = `\b` + regexp.QuoteMeta(name) + `\b`
	after := `\s*(?:\+\+|--|(?:[-+*/%^|&]|<<|>>|//|\*\*|,[\w ,.\[\]]*)?=[^=])`
	before := `(?:\+\+|--|[(,]\s*&(?:mut)?|\bcin\b[^;]*>>|\bswap\([^)]*)\s*`
	return regexp.MustCompile(name + after + `|` + before + name).MatchString(code)
}

func grows(code, name string) bool {
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\s*(?:\+=|\.(?:append|push|add|insert|extend|emplace|offer|unshift))`).
		MatchString(code)
}
