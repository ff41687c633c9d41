package lang

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/phrase"
)

func TestMarksBecomeSentencesAndTheRestStays(t *testing.T) {
	for text, want := range map[string]phrase.Text{
		"IndexError: 100%s": {En: "IndexError: 100%s"},
		Explain("stack-overflow") + "\n    at solution.c:3": {
			En: "stack overflow: the recursion is too deep\n    at solution.c:3", Zh: "栈溢出：递归过深\n    at solution.c:3",
		},
		Explain("wrong-type", "'%d where'", Explain("integer", "32")): {
			En: "got '%d where' where a 32-bit integer was expected", Zh: "应为 32 位整数，实际却是 '%d where'",
		},
		UnescapeMarks(EscapeMarks(Explain("no-class", "Tally"))): {
			En: "expected a class named Tally", Zh: "应有名为 Tally 的类",
		},
		Explain("made-up", "%s"):                  {En: "made-up %s"},
		Explain("no-class"):                       {En: "no-class"},
		Explain("no-class", "A", "B"):             {En: "no-class A B"},
		markStart + "no-class" + markNext + "Tal": {En: "no-class Tal"},
	} {
		if got := Translate(text); got != want {
			t.Errorf("%q gives %#v, want %#v", text, got, want)
		}
	}
}

func TestForgedMarksAreHarmless(t *testing.T) {
	pieces := []string{markStart, markNext, markEnd, "wrong-type", "uncaught", "%", "对", Explain("result-unreadable")}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		text = strings.Repeat(text, rapid.IntRange(1, 500).Draw(t, "times"))
		got := Translate(text)
		if max(len(got.En), len(got.Zh)) > len(text)+200*maxMarks || strings.Contains(got.En+got.Zh, "%!") {
			t.Fatalf("%d bytes became %.500q", len(text), got)
		}
	})
}

func TestEveryExplanationUsesEachArgumentInBothLanguages(t *testing.T) {
	for code, sentence := range explanations {
		args := []string{"<1>", "<2>", "<3>", "<4>"}[:strings.Count(sentence.En, "%")]
		got := Translate(Explain(code, args...))
		if !regexp.MustCompile(`\p{Han}`).MatchString(got.Zh) || strings.Contains(got.En+got.Zh, "%") {
			t.Errorf("%s gives %#v", code, got)
		}
		for _, arg := range args {
			if strings.Count(got.En, arg) != 1 || strings.Count(got.Zh, arg) != 1 {
				t.Errorf("%s does not use %s once in each language: %#v", code, arg, got)
			}
		}
	}
}

// sources returns the drivers and the Go code of all languages, by path.
func sources(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		// rand and bundles stand in for libraries, whose messages they keep.
		if slices.Contains([]string{"_corpus", "_starters", "node_modules", "bundles", "rand"}, entry.Name()) {
			return fs.SkipDir
		}
		isSource := slices.Contains([]string{".go", ".c", ".h", ".py", ".rs", ".java", ".js"}, path.Ext(name))
		if !isSource || strings.HasSuffix(name, "_test.go") || name == "explanations.go" {
			return nil
		}
		content, err := os.ReadFile(name)
		files[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// countArguments counts the commas of a call, given what follows its first argument.
func countArguments(rest string) (count int) {
	depth := 0
	for _, sign := range NewSyntax(DoubleQuoted).Code(rest) {
		switch {
		case sign == '(':
			depth++
		case sign == ')' && depth == 0:
			return count
		case sign == ')':
			depth--
		case sign == ',' && depth == 0:
			count++
		}
	}
	return count
}

func TestDriversAndTheTableHaveTheSameCodes(t *testing.T) {
	call := regexp.MustCompile(`[eE]xplain!?\(\s*"([^"]*)"`)
	used := map[string]bool{}
	for name, source := range sources(t) {
		for _, span := range call.FindAllStringSubmatchIndex(source, -1) {
			code := source[span[2]:span[3]]
			used[code] = true
			sentence, known := explanations[code]
			if given := countArguments(source[span[1]:]); !known || given != strings.Count(sentence.En, "%") {
				t.Errorf("%s explains %s with %d arguments, and the table has %q", name, code, given, sentence.En)
			}
		}
	}
	for code := range explanations {
		if !used[code] {
			t.Errorf("nothing explains %s", code)
		}
	}
}

func TestDriversWriteNoEnglish(t *testing.T) {
	// These are a runtime's own words, which a driver looks for or imitates, or lists of names.
	runtimeWords := []string{
		"Traceback (most recent call last)", "Array buffer allocation failed", "Cannot find module",
		"the input is UTF-8",
	}
	// duipai_facts.py looks for these in Python's own exceptions.
	pythonWords := []string{
		"index out of range", "pop from an empty set", "dictionary is empty", "invalid literal for int()",
		"could not convert string", "values to unpack", "has no attribute", "indices must be", "interpreted as an integer",
		"non-int of type", "can only concatenate str", "converted during string formatting", "is not callable",
		"is not subscriptable", "is not iterable", "does not support item assignment",
	}
	piece := regexp.MustCompile(SlashComments + `|"""(?s:.*?)"""|#[^\n]*|` + OneCharacter +
		"|(" + DoubleQuoted + "|`[^`\n]*`)")
	words := regexp.MustCompile(`\b(?:[A-Za-z]+ [a-z]+ [a-z]+|an? [\w-]+)\b`)
	for name, source := range sources(t) {
		isDriver := strings.Contains(name, "/_driver/") || strings.Contains(name, "/_runtime/")
		// These run only while a kit is made.
		if !isDriver || strings.HasSuffix(name, "Rehearsal.java") || path.Base(name) == "prepare.py" {
			continue
		}
		for _, match := range piece.FindAllStringSubmatch(source, -1) {
			quotes := func(own string) bool { return strings.Contains(match[1], own) }
			isOurs := !slices.ContainsFunc(runtimeWords, quotes)
			if path.Base(name) == "duipai_facts.py" {
				isOurs = !slices.ContainsFunc(pythonWords, quotes)
			}
			if isOurs && words.MatchString(match[1]) {
				t.Errorf("%s has %s; give it a code in explanations.go", name, match[1])
			}
		}
	}
}
