package mend

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	quoted      = regexp.MustCompile("^(?s)([a-zA-Z]{0,2}[\"'`])(.*)([\"'`])$")
	wordOfText  = regexp.MustCompile(`\\.|%[\d.]*l*[a-z]|\$?\{[^}]*\}|\p{L}+`)
	precision   = regexp.MustCompile(`([%:]\d*)(\.\d+)?(l?f|\})`)
	placeholder = regexp.MustCompile(`\\.|%[-\d.]*l*[a-z]|\$?\{[^}]*\}`)
	escaper     = strings.NewReplacer("\n", `\n`, "\t", `\t`, `"`, `\"`, `'`, `\'`, `\`, `\\`)
)

// text is a string or a character in the source.
type text struct {
	at                   int
	open, content, close string
}

func (e *editor) retext(odds float64, t text, content string) {
	isCharacter := t.close == "'" && e.idiom.Typed
	if !isCharacter || utf8.RuneCountInString(strings.TrimPrefix(content, `\`)) == 1 {
		e.replace(odds, span{t.at, t.at}, t.open+content+t.close)
	}
}

// editLiterals brings strings closer to what is expected.
func (e *editor) editLiterals() {
	const longest, most = 200, 60
	var texts []text
	for i, t := range e.tokens {
		parts := quoted.FindStringSubmatch(t.text)
		isPlain := t.kind == literal && len(t.text) <= longest && parts != nil && !strings.HasSuffix(t.text, `"""`)
		if isPlain && t.owner != nil && t.owner.head != (span{i, i}) && len(texts) < most {
			texts = append(texts, text{i, parts[1], parts[2], parts[3]})
		}
	}
	words := e.knownWords()
	for n, t := range texts {
		e.editSpacing(t)
		e.editWords(t, words)
		e.editFormat(t)
		for _, output := range e.clues.Outputs {
			e.matchOutput(t, output)
		}
		for m, other := range texts {
			if (distance(n, m) <= 3 || len(t.content) == 1 && len(other.content) == 1) && other.close == t.close &&
				!placeholder.MatchString(t.content+other.content) {
				e.retext(0.12, t, other.content)
				if m == n+1 {
					e.exchange(0.2, span{t.at, t.at}, span{other.at, other.at})
				}
			}
		}
	}
}

func (e *editor) knownWords() []string {
	said := e.clues.Statement
	for _, output := range e.clues.Outputs {
		said = output.Expected + "\n" + said
	}
	words := wordOfText.FindAllString(said, 3000)
	slices.Sort(words)
	return slices.Compact(words)
}

func (e *editor) editSpacing(t text) {
	if utf8.RuneCountInString(t.content) == 1 && t.content[0] > ' ' && t.content[0] < '~' {
		for _, other := range []byte{t.content[0] - 1, t.content[0] + 1} {
			e.retext(0.1, t, escaper.Replace(string(other)))
		}
		if _, err := strconv.Atoi(t.content); err == nil {
			e.replace(0.3, span{t.at, t.at}, t.content)
		}
	}
	if e.isPrinted(t) || strings.TrimSpace(t.content) == "" || t.content == `\n` {
		bare := strings.TrimRight(strings.TrimSuffix(t.content, `\n`), " ")
		for _, ending := range []string{`\n`, " ", ""} {
			e.retext(0.15, t, bare+ending)
		}
	}
}

func (e *editor) isPrinted(t text) bool {
	s := e.at(t.at).owner
	return e.prints(s) || e.mentions(s.head, "join")
}

func (p *Program) prints(s *statement) bool {
	return p.mentions(s.head, "print", "printf", "println", "Print", "Printf", "Println", "Fprintf", "Fprintln",
		"cout", "puts", "putchar", "log", "write", "writeln")
}

// editWords mends case and spelling.
func (e *editor) editWords(t text, known []string) {
	for _, at := range wordOfText.FindAllStringIndex(t.content, 8) {
		word := t.content[at[0]:at[1]]
		put := func(odds float64, other string) { e.retext(odds, t, t.content[:at[0]]+other+t.content[at[1]:]) }
		if placeholder.MatchString(word) {
			continue
		}
		put(0.15, strings.ToUpper(word))
		put(0.15, strings.ToLower(word))
		for _, other := range known {
			if strings.EqualFold(word, other) {
				put(1, other)
			} else if isMisspelt(word, other) && !slices.Contains(known, word) {
				put(0.8, other)
			}
		}
	}
}

// isMisspelt reports whether two words differ only in a short stretch.
func isMisspelt(a, b string) bool {
	_, from, to := difference(strings.ToLower(a), strings.ToLower(b))
	return len(a) >= 4 && max(len(from), len(to)) <= min(3, len(a)/2)
}

// difference strips what two texts have in common at both ends.
func difference(a, b string) (prefix, inA, inB string) {
	x, y := []rune(a), []rune(b)
	start := 0
	for start < min(len(x), len(y)) && x[start] == y[start] {
		start++
	}
	for len(x) > start && len(y) > start && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	return string(x[:start]), string(x[start:]), string(y[start:])
}

// editFormat changes precisions, conversions, and the variables that a string interpolates.
func (e *editor) editFormat(t text) {
	for _, at := range precision.FindAllStringSubmatchIndex(t.content, 4) {
		for _, digits := range []string{".2", ".1", ".3", ".0", ".4", ".6", ".10"} {
			e.retext(0.3, t, t.content[:at[3]]+digits+t.content[at[6]:])
		}
	}
	others := map[string][]string{
		"d": {"lld", "f", "c"}, "ld": {"lld"}, "lld": {"d"}, "I64d": {"lld"}, "f": {"lf", "d"}, "lf": {"f", "d"},
		"c": {"d", "s"}, "s": {"c"}, "u": {"d"},
	}
	for _, at := range conversion.FindAllStringSubmatchIndex(t.content, 6) {
		if at[4] < 0 {
			continue
		}
		old := t.content[at[4]:at[5]]
		for rank, other := range others[old] {
			e.retext(0.5/float64(1+3*rank), t, t.content[:at[4]]+other+t.content[at[5]:])
			e.retext(0.4/float64(1+3*rank), t, strings.ReplaceAll(t.content, "%"+old, "%"+other))
		}
		if old == "c" {
			e.retext(0.8, t, t.content[:at[0]]+" "+t.content[at[0]:])
		}
		if old == "d" {
			e.retext(0.05, t, t.content[:at[3]]+"02"+t.content[at[4]:])
		}
	}
	if e.at(t.at-2).is("scanf", "Scanf") {
		e.retext(1, t, strings.Join(conversion.FindAllString(t.content, -1), " "))
	}
	if strings.Contains(t.content, "{") {
		e.editInterpolations(t)
	}
}

func (e *editor) editInterpolations(t text) {
	visible := e.visible(t.at)
	for _, v := range visible {
		for _, end := range []string{"}", ":"} {
			if !strings.Contains(t.content, "{"+v.name+end) {
				continue
			}
			put := func(odds float64, other string) {
				e.retext(odds, t, strings.Replace(t.content, "{"+v.name+end, "{"+other+end, 1))
			}
			for _, other := range visible {
				put(0.06*e.likeness(v, other), other.name)
			}
			if !e.idiom.Typed {
				put(0.15, v.name+" + 1")
				put(0.1, v.name+" - 1")
			}
		}
	}
}

// matchOutput changes a string as the first wrong line of an output would have to change.
func (e *editor) matchOutput(t text, output Output) {
	const longest = 40
	expected, actual := strings.Split(output.Expected, "\n"), strings.Split(output.Actual, "\n")
	line := 0
	for line < min(len(expected), len(actual))-1 && expected[line] == actual[line] {
		line++
	}
	prefix, from, to := difference(strings.TrimRight(actual[line], " "), strings.TrimRight(expected[line], " "))
	// A number that differs was worked out, and no string is to blame for it.
	if from == to || len(to) > longest ||
		strings.Trim(from+to, "0123456789-") == "" && !strings.Contains(t.content, actual[line]) {
		return
	}
	from, to = escaper.Replace(from), escaper.Replace(to)
	for at := 0; at <= len(t.content); at++ {
		if !strings.HasPrefix(t.content[at:], from) || at < len(t.content) && !utf8.RuneStart(t.content[at]) {
			continue
		}
		// The text before this place, back to the last value, must be what was printed before the difference.
		pieces := placeholder.Split(t.content[:at], -1)
		before := ""
		if len(pieces) > 0 {
			before = pieces[len(pieces)-1]
		}
		if strings.HasSuffix(prefix, before) && (from != "" || e.isPrinted(t)) {
			odds := 0.5
			if from != "" || before != "" {
				odds = 3
			}
			e.retext(odds, t, t.content[:at]+to+t.content[at+len(from):])
		}
	}
}
