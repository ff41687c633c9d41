package draw

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// How much text stays in view around a difference, in bytes.
const (
	contextBefore = 160
	contextAfter  = 320
)

// Doubles this close are accepted, so they are not the difference to look at.
const tolerance = 1e-5

// Difference is where two answers first part.
type Difference struct {
	// Path holds the index at each level of nesting.
	Path             []int
	Expected, Actual Excerpt
}

// Excerpt is the text around a difference.
type Excerpt struct {
	Before, Mark, After string
	CutBefore, CutAfter bool
}

// FirstDifference compares two answers in notation, token by token. It works
// on the text, which may have been cut short, and returns nil if they agree.
func FirstDifference(expected, actual string) *Difference {
	var path []int
	for e, a := 0, 0; e < len(expected) || a < len(actual); {
		want, got := token(expected[e:]), token(actual[a:])
		if !same(want, got) {
			if len(path) > 0 && (want == "," || got == ",") {
				path[len(path)-1]++
			}
			skip := sharedStartOfStrings(want, got)
			return &Difference{Path: path, Expected: excerpt(expected, e, skip), Actual: excerpt(actual, a, skip)}
		}
		switch {
		case want == "[":
			path = append(path, 0)
		case want == "]" && len(path) > 0:
			path = path[:len(path)-1]
		case want == "," && len(path) > 0:
			path[len(path)-1]++
		}
		e, a = e+len(want), a+len(got)
	}
	return nil
}

// token returns the string, bracket, comma or bare word with which text starts.
func token(text string) string {
	if !strings.HasPrefix(text, `"`) {
		if end := strings.IndexAny(text, "[],"); end >= 0 {
			return text[:max(end, 1)]
		}
		return text
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return text[:i+1]
		}
	}
	return text
}

func same(want, got string) bool {
	// Integers are compared as text: beyond 2^53, different ones make the same float.
	if want == got || !strings.ContainsAny(want, ".e") {
		return want == got
	}
	x, wantErr := strconv.ParseFloat(want, 64)
	y, gotErr := strconv.ParseFloat(got, 64)
	return wantErr == nil && gotErr == nil && math.Abs(x-y) <= tolerance*max(1, math.Abs(x))
}

// sharedStartOfStrings counts the bytes that two strings have in common, in whole characters.
func sharedStartOfStrings(want, got string) int {
	if !strings.HasPrefix(want, `"`) {
		return 0
	}
	n := 0
	for n < len(want) && n < len(got) && want[n] == got[n] {
		n++
	}
	return runeStart(want, n)
}

// excerpt marks the token at start or, inside a string, the character that lies skip bytes on.
func excerpt(text string, start, skip int) Excerpt {
	start += skip
	length := len(token(text[start:]))
	if skip > 0 {
		_, length = utf8.DecodeRuneInString(text[start:])
	} else if text[start:start+length] == "," {
		// What differs is the element that the other answer lacks.
		length += len(token(text[start+length:]))
	}
	end := runeStart(text, start+min(length, contextAfter))
	from, to := runeStart(text, max(0, start-contextBefore)), runeStart(text, min(len(text), end+contextAfter))
	return Excerpt{
		Before: text[from:start], Mark: text[start:end], After: text[end:to], CutBefore: from > 0,
		CutAfter: to < len(text),
	}
}

func runeStart(text string, at int) int {
	for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}
