package lang

import "regexp"

// Layout is what ends a statement.
type Layout int

// The layouts.
const (
	// BySemicolon has blocks in braces.
	BySemicolon Layout = iota
	// ByLine has blocks in braces too, and the end of a line will do for a semicolon.
	ByLine
	// ByIndentation has no braces.
	ByIndentation
)

// Idiom is how a language says the things that a repair may need. Its forms are formats for fmt.Sprintf.
type Idiom struct {
	Layout Layout
	// BareHeaders is set where a condition needs no parentheses.
	BareHeaders bool
	// Typed is set where the compiler refuses a variable of the wrong type.
	Typed bool
	// Generics is set where angle brackets may hold types.
	Generics bool

	And, Or, ElseIf string
	// Not is the form of a negated condition, and If that of a condition with one statement.
	Not, If string
	// Min and Max are forms of two values, and Abs of one.
	Min, Max, Abs string
	// Lengths, Empties and Presents are forms of a value: its size, that it holds nothing, and that it holds something.
	Lengths, Empties, Presents []string
	// Sorts are forms of a statement that sorts a variable.
	Sorts []string
	// Additions are forms of a statement that adds a value to a collection.
	Additions []string
	// Undefined finds, in the message of a crash, a name that has no value. Definitions are forms that give it one,
	// Sharings have a function use the outer variable of a name, and Receiver comes before a method's own field.
	Undefined             *regexp.Regexp
	Definitions, Sharings []string
	Receiver              string
	// WideCasts and RealCasts are forms of an operand as a 64-bit integer, and as a real number.
	WideCasts, RealCasts []string

	// Largest and Smallest stand for infinities.
	Largest, Smallest []string
	// Null stands for no object.
	Null string
	// Nothings are what a function may return for an empty input, besides numbers.
	Nothings []string
	// Kin are groups of words that are mistaken for each other, with spaces between.
	Kin       []string
	Rewrites  []Rewrite
	Widenings []Widening
	// Undos give the statement that takes another back, as after a recursive call.
	Undos []Rewrite
}

// IsZero reports whether a language has no idiom.
func (i Idiom) IsZero() bool { return i.And == "" }

// Rewrite replaces tokens. In From, $x and $y match an operand, $a, $b and $c an argument, $n a name,
// and $s anything with balanced brackets. A hole that appears twice matches the same text.
type Rewrite struct {
	From, To string
	// Odds says how often this is what is wrong where From matches, with 1 for "<" in place of "<=".
	Odds float64
}

// Widening replaces a type with one that holds more.
type Widening struct {
	From, To string
	// Along are the words, and the conversions of formats, that must change with it.
	Along map[string]string
	// Back is the form of a value as the narrow type, where the language does not convert it unasked.
	Back string
	// Real is set where the gain is fractions or precision, and not range.
	Real bool
}

// Rewrites lists the ways to replace one pattern, all with the same odds.
func Rewrites(odds float64, from string, to ...string) []Rewrite {
	rewrites := make([]Rewrite, len(to))
	for i := range to {
		rewrites[i] = Rewrite{From: from, To: to[i], Odds: odds}
	}
	return rewrites
}
