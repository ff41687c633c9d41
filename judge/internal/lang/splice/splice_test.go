package splice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// The toy language has the statements "word;", "let word;" and "loop { ... }".
func toy(infers bool) Dialect {
	return Dialect{
		Syntax: lang.NewSyntax(lang.SlashComments), Choice: "choice", Infers: infers,
		Blocks:      func(source string) []Block { return toyBlocks(Parse(source)) },
		LargeArrays: func(string) []Array { return nil },
		Errors: func(log string) (errors [][]int) {
			for _, line := range Lines(regexp.MustCompile(`(\d+)`), log) {
				errors = append(errors, []int{line})
			}
			return errors
		},
	}
}

func toyBlocks(nodes []Node) (found []Block) {
	length := func(nodes []Node) int {
		return 1 + slices.IndexFunc(nodes, func(n Node) bool { return n.Is(";", "{") })
	}
	for _, node := range nodes {
		if node.Is("{") {
			found = append(found, node.Block(length, func(statement []Node) bool { return statement[0].Is("let") }))
			found = append(found, toyBlocks(node.Children)...)
		}
	}
	return found
}

// run lists what a choice leaves of a text. Each word has the declarations that are in its scope.
func run(nodes []Node, choice int, scope string) (words []string) {
	for i := 0; i < len(nodes); i++ {
		switch node := nodes[i]; node.Text {
		case "if":
			taken := nodes[i+4]
			if holds(nodes[i+1].Children, choice) {
				taken = nodes[i+2]
			}
			words = append(words, run(unwrap(taken), choice, scope)...)
			i += 4
		case "match":
			words = append(words, run(matched(nodes[i+2].Children, choice).Children, choice, scope)...)
			i += 2
		case "{":
			words = slices.Concat(words, []string{"{"}, run(node.Children, choice, scope), []string{"}"})
		case "let":
			scope += " " + nodes[i+1].Text
		default:
			words = append(words, node.Text+scope)
		}
	}
	return words
}

// unwrap takes off the braces that a member's branch has of its own.
func unwrap(branch Node) []Node {
	if At(branch.Children, 0).Is("{") {
		return branch.Children[0].Children
	}
	return branch.Children
}

// matched reads "0..=LOW | HIGH.. => {...} N => {...}".
func matched(arms []Node, choice int) Node {
	const low, high, original = 4, 6, 11
	number := func(i int) int {
		n, _ := strconv.Atoi(arms[i].Text)
		return n
	}
	if choice <= number(low) || choice >= number(high) {
		return arms[original]
	}
	for i := original + 1; ; i += 4 {
		if number(i) == choice {
			return arms[i+3]
		}
	}
}

func holds(condition []Node, choice int) bool {
	for i, node := range condition {
		bound, _ := strconv.Atoi(At(condition, i+1).Text)
		if node.Is("<") && choice < bound || node.Is(">") && choice > bound {
			return true
		}
	}
	return false
}

func drawStatements(t *rapid.T, depth int) (words []string) {
	for range rapid.IntRange(1, 4).Draw(t, "statements") {
		statement := rapid.SampledFrom([]string{"a;", "b;", "let a;", "let b;", "loop {"}).Draw(t, "statement")
		if statement != "loop {" {
			words = append(words, statement)
		} else if depth < 3 {
			words = slices.Concat(words, []string{statement}, drawStatements(t, depth+1), []string{"}"})
		}
	}
	return words
}

// drawEdit inserts, replaces or deletes a statement of a function, once or twice.
func drawEdit(t *rapid.T, lines []string) string {
	for range rapid.IntRange(1, 2).Draw(t, "edits") {
		at := rapid.IntRange(1, len(lines)-1).Draw(t, "line")
		end := at
		if strings.HasSuffix(lines[at], ";") && rapid.Bool().Draw(t, "replaces") {
			end++
		}
		added := rapid.SampledFrom([]string{"", "a;", "c;", "let c;", "loop { c; }"}).Draw(t, "added")
		lines = slices.Concat(lines[:at], []string{added}, lines[end:])
	}
	return strings.Join(lines, "\n")
}

func build(t rapid.TB, d Dialect, original string, sources []string, cautious bool) (lang.Batch, string) {
	roster := d.roster(original, sources, func(merged string) (lang.Recipe, error) {
		return lang.Recipe{Files: map[string]string{"merged": merged}}, nil
	})
	var members []int
	for i, source := range sources {
		if !roster.Holds(i) {
			t.Fatalf("it does not hold %q", source)
		}
		members = append(members, i)
	}
	batch, err := roster.Build(members, cautious)
	if err != nil {
		t.Fatal(err)
	}
	return batch, batch.Recipe.Files["merged"]
}

func TestEachChoiceRunsItsSourceInTheSameScopes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lines := slices.Concat([]string{"function {"}, drawStatements(t, 0), []string{"}"})
		var sources []string
		for range rapid.IntRange(1, 12).Draw(t, "sources") {
			sources = append(sources, drawEdit(t, lines))
		}
		d := toy(rapid.Bool().Draw(t, "infers"))
		batch, merged := build(t, d, strings.Join(lines, "\n"), sources, rapid.Bool().Draw(t, "cautious"))
		for i, source := range sources {
			got, want := run(Parse(d.Syntax.Code(merged)), batch.Choices[i], ""), run(Parse(source), 0, "")
			if !slices.Equal(got, want) {
				t.Fatalf("source %d runs %q, and not %q, in:\n%s", i, got, want, merged)
			}
		}
	})
}

func TestOnlyErrorsInBranchesAreBlamed(t *testing.T) {
	batch, merged := build(t, toy(false), "f { a; b; }", []string{"f { first; b; }", "f { a; second; }"}, false)
	lineOf := func(word string) string {
		return strconv.Itoa(1+strings.Count(merged[:strings.Index(merged, word)], "\n")) + " "
	}
	for log, want := range map[string][]int{
		lineOf("second"):                   {1},
		lineOf("second") + lineOf("first"): {0, 1},
		lineOf("second") + lineOf(" a;"):   nil,
	} {
		if got := batch.Blame(log); !slices.Equal(got, want) {
			t.Errorf("errors on lines %s are blamed on %v, and not %v", log, got, want)
		}
	}
}

func TestWhatNoBlockHoldsIsLeftOut(t *testing.T) {
	sources := []string{"other; f { a; } g { b; }", "top; f { c; } g { c; }", "top; f { a; g { b; }"}
	roster := toy(false).roster("top; f { a; } g { b; }", sources, nil)
	for i, source := range sources {
		if roster.Holds(i) {
			t.Errorf("it holds %q", source)
		}
	}
}
