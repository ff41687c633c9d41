package similarity

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
)

const (
	// gramLength is the number of tokens in a fingerprint, and so in the shortest passage that can match.
	gramLength = 10
	// MaxSourceBytes is how much of each source is compared.
	MaxSourceBytes = 32 << 10
)

// document is a source, ready to be compared.
type document struct {
	language, text string
	// tokens leave out the stub's.
	tokens []token
	// grams[i] is the fingerprint of the tokens from i on.
	grams []uint64
}

type token struct {
	judge.Token
	// shape is the same for all names.
	shape uint64
	// line counts from 1, and ordinal counts the stub's tokens too.
	line, ordinal int
}

// reader makes the documents of one problem.
type reader struct {
	stubOf    func(language string) string
	stubLines map[string][][]token
}

func newReader(stubOf func(language string) string) reader {
	return reader{stubOf: stubOf, stubLines: map[string][][]token{}}
}

func (r reader) read(solution judge.Solution) document {
	if len(solution.Source) > MaxSourceBytes {
		solution.Source = strings.ToValidUTF8(solution.Source[:MaxSourceBytes], "")
	}
	d := document{language: solution.Language}
	d.text, d.tokens = r.split(solution)
	// Each line of the stub goes once, wherever it has moved and whatever it has been renamed to.
	for _, line := range r.stub(solution.Language) {
		for at := 0; at+len(line) <= len(d.tokens); at++ {
			if slices.EqualFunc(d.tokens[at:at+len(line)], line, func(a, b token) bool { return a.shape == b.shape }) {
				d.tokens = slices.Delete(d.tokens, at, at+len(line))
				break
			}
		}
	}
	d.grams = fingerprints(d.text, d.tokens)
	return d
}

func (r reader) split(solution judge.Solution) (text string, tokens []token) {
	text, plain := judge.Tokenize(solution)
	line, counted := 1, 0
	for i, t := range plain {
		line, counted = line+strings.Count(text[counted:t.Start], "\n"), t.Start
		shape := fnv.New64a()
		if !t.IsName {
			_, _ = shape.Write([]byte(text[t.Start:t.End]))
		}
		tokens = append(tokens, token{Token: t, shape: shape.Sum64(), line: line, ordinal: i})
	}
	return text, tokens
}

func (r reader) stub(language string) [][]token {
	lines, known := r.stubLines[language]
	if known {
		return lines
	}
	_, tokens := r.split(judge.Solution{Language: language, Source: r.stubOf(language)})
	for i, t := range tokens {
		if i == 0 || t.line != tokens[i-1].line {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], t)
	}
	// A longer line goes first, or a shorter one could take a piece of it.
	slices.SortStableFunc(lines, func(a, b []token) int { return len(b) - len(a) })
	r.stubLines[language] = lines
	return lines
}

// fingerprints hashes every run of gramLength tokens. A name stands for the distance to its last use within the run,
// which no renaming changes, and yet tells a[i] = a[j] from a[i] = b[i]. Solutions are short enough to keep all
// runs, where winnowing would keep a sample.
func fingerprints(text string, tokens []token) []uint64 {
	back, lastUse := make([]int, len(tokens)), map[string]int{}
	for i, t := range tokens {
		if t.IsName {
			name := text[t.Start:t.End]
			if last, used := lastUse[name]; used {
				back[i] = i - last
			}
			lastUse[name] = i
		}
	}
	const oddMultiplier = 0x9E3779B97F4A7C15
	grams := make([]uint64, max(len(tokens)-gramLength+1, 0))
	for start := range grams {
		for offset, t := range tokens[start : start+gramLength] {
			if distance := back[start+offset]; distance <= offset {
				t.shape += uint64(distance)
			}
			grams[start] = (grams[start] ^ grams[start]>>29 ^ t.shape) * oddMultiplier
		}
	}
	return grams
}
