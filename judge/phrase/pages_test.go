package phrase_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	action   = regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	notProse = regexp.MustCompile(`(?s)<(?:code|kbd|pre|script|style)\b.*?</(?:code|kbd|pre|script|style)>|` +
		`&\w+;|https://[\w.]+|\s/[\w/]+`)
	tag     = regexp.MustCompile(`<[^>]*>`)
	spoken  = regexp.MustCompile(`\s(?:title|alt|placeholder|aria-label|data-confirm|label)="([^"]*)"`)
	anyWord = regexp.MustCompile(`[A-Za-z]{2,}`)

	// forProgrammers matches what is thrown, and the keys by which CodeMirror asks for translations.
	forProgrammers = `new Error\(.*|"[^"\n]*": message\(`
	scriptPiece    = regexp.MustCompile("//[^\n]*|/\\*(?s:.*?)\\*/|" + forProgrammers +
		"|(\"(?:[^\"\\\\\n]|\\\\.)*\"|`[^`]*`)")
	// sentence starts with a capital or has a small word of English, unlike a list of classes or a selector.
	sentence = regexp.MustCompile(`^.[A-Z][a-z]+(?: [a-z]+|[.…!])|\b(?:the|is|are|to|of|your?|was|has) [a-z]`)
)

// sameInBoth holds what a page may spell out: names and units, keys, and examples of what is typed.
var sameInBoth = strings.Fields(`Duipai English CSV Excel JSON API UTC UTF ms KiB MiB
	Shift Backspace Ctrl Esc
	null nums array sorting Hashing two sum`)

// literalWords returns the words that a template shows without asking for a translation.
func literalWords(template string) []string {
	markup := notProse.ReplaceAllString(action.ReplaceAllString(template, " "), " ")
	shown := tag.ReplaceAllString(markup, " ")
	for _, attribute := range spoken.FindAllStringSubmatch(markup, -1) {
		shown += " " + attribute[1]
	}
	isAllowed := func(word string) bool { return slices.Contains(sameInBoth, word) }
	return slices.DeleteFunc(anyWord.FindAllString(shown, -1), isAllowed)
}

func literalSentences(script string) (found []string) {
	for _, piece := range scriptPiece.FindAllStringSubmatch(script, -1) {
		if sentence.MatchString(piece[1]) {
			found = append(found, piece[1])
		}
	}
	return found
}

func TestTemplatesSpellOutNoEnglish(t *testing.T) {
	const control = `<p class="a b" title="Copy">{{t "a.b" "Name" .Name}} Saved <code>nums</code> 3 ms</p>`
	if got := literalWords(control); !slices.Equal(got, []string{"Saved", "Copy"}) {
		t.Errorf("the control has %q", got)
	}
	for name, template := range readSources(t, "templates/pages", ".html") {
		if words := literalWords(template); len(words) > 0 {
			t.Errorf("%s spells out %q", name, words)
		}
	}
}

func TestScriptsSpellOutNoEnglish(t *testing.T) {
	const control = `make("p", "notice bad", "Could not save"); // This is "the comment"`
	if got := literalSentences(control); !slices.Equal(got, []string{`"Could not save"`}) {
		t.Errorf("the control has %q", got)
	}
	for name, script := range readSources(t, "templates/_scripts/src", ".ts") {
		if found := literalSentences(script); len(found) > 0 {
			t.Errorf("%s spells out %s", name, found)
		}
	}
}
