// Package splice merges many near-identical sources into one. Only the statements that differ are repeated, each
// version in a branch that is chosen at run time. Headers, templates, macros and globals are then compiled once.
package splice

import (
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

// Dialect is what a language with braces must tell.
type Dialect struct {
	Syntax lang.Syntax
	// Blocks finds the blocks of statements in a source, outer ones first. It may leave out any.
	Blocks func(source string) []Block
	// LargeArrays finds the arrays of a source that may take much of the stack.
	LargeArrays func(source string) []Array
	// OverlaysArrays says that the compiler gives one place to the arrays of different branches.
	OverlaysArrays bool
	// Choice is an expression for the number in lang.ChoiceFile.
	Choice string
	// Infers says that a variable may take its type from its later uses, and that blocks have values.
	// The branches are then those of a match, as Rust writes it.
	Infers bool
	// Prepare, if set, changes the merged source, as by declaring Choice. It may add lines.
	Prepare func(merged string) string
	// Errors gives the lines of the merged source that each error in a log points at, the likeliest first.
	Errors func(log string) [][]int
}

// Lineup builds a merged source as the toolchain would a solution in a file of that name, but for an edit.
func (d Dialect) Lineup(t *lang.Toolchain, file string, size int, edit func(lang.Recipe) lang.Recipe) lang.Lineup {
	plain := func(s value.Signature, merged string) (lang.Recipe, error) {
		if s.IsStreams() {
			return t.Whole.Build(lang.OneFile(file, merged))
		}
		return t.Build(s, merged)
	}
	return lang.Lineup{Size: size, Muster: func(s value.Signature, original string, sources []string) lang.Roster {
		return d.roster(original, sources, func(merged string) (lang.Recipe, error) {
			recipe, err := plain(s, merged)
			if err != nil {
				return recipe, err
			}
			return edit(recipe), nil
		})
	}}
}

// roster splices sources into their original. build gives the recipe for the result.
func (d Dialect) roster(original string, sources []string, build func(merged string) (lang.Recipe, error)) lang.Roster {
	code, blocks, arrays := d.Syntax.Code(original), d.Blocks(original), d.LargeArrays(original)
	known := map[int]*placement{}
	placed := func(source int) *placement {
		if p, found := known[source]; found {
			return p
		}
		text := sources[source]
		p := place(original, text, blocks, d.Blocks(text))
		if p != nil && d.burdens(arrays, text, span{p.narrow.start, p.narrow.end + len(text) - len(original)}) {
			p = nil
		}
		known[source] = p
		return p
	}
	return lang.Roster{
		Holds: func(source int) bool { return sources[source] == original || placed(source) != nil },
		Build: func(members []int, cautious bool) (lang.Batch, error) {
			m := merger{Dialect: d, original: original, arms: map[span][]arm{}, choices: map[int]int{}}
			for _, member := range members {
				m.choices[member] = originalChoice
				if sources[member] == original {
					continue
				}
				p := placed(member)
				site := p.narrow
				if cautious || isEntered(code, p.wide, p.narrow) {
					site = p.wide
				}
				m.add(member, sources[member], site)
			}
			if d.Infers && !cautious {
				m.rehearsed = rehearsals(blocks, slices.Collect(maps.Keys(m.arms)))
			}
			merged := m.merge()
			recipe, err := build(merged)
			blame := func(log string) []int { return blamed(owners(merged), d.Errors(log)) }
			return lang.Batch{Recipe: recipe, Choices: m.choices, Blame: blame}, err
		},
	}
}

func blamed(owners map[int]int, errors [][]int) []int {
	var members []int
	for _, lines := range errors {
		at := slices.IndexFunc(lines, func(line int) bool {
			_, isOwned := owners[line]
			return isOwned
		})
		if at < 0 {
			return nil
		}
		members = append(members, owners[lines[at]])
	}
	slices.Sort(members)
	return slices.Compact(members)
}

// Lines returns the numbers that the first group of a pattern matches in a text.
func Lines(pattern *regexp.Regexp, text string) []int {
	var lines []int
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		line, _ := strconv.Atoi(match[1]) // A number too large is no line of any member.
		lines = append(lines, line)
	}
	return lines
}
