package web

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

func catalogue(t *testing.T, id string) map[string]string {
	t.Helper()
	all, err := kit.ReadMessages(id)
	if err != nil {
		t.Fatal(err)
	}
	messages := map[string]string{}
	for _, message := range all {
		if _, twice := messages[message.ID]; twice {
			t.Errorf("templates/locales/%s has %s twice", id, message.ID)
		}
		messages[message.ID] = message.Other
	}
	return messages
}

// sources returns the text of the files that match, tests aside.
func sources(t *testing.T, patterns ...string) string {
	t.Helper()
	var all strings.Builder
	for _, pattern := range patterns {
		names, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			text, err := fs.ReadFile(os.DirFS(filepath.Dir(name)), filepath.Base(name))
			if err != nil {
				t.Fatal(err)
			}
			all.Write(text)
		}
	}
	return all.String()
}

func pageSources(t *testing.T) string {
	t.Helper()
	return sources(t, "../../../templates/pages/*.html", "../../../templates/pages/*/*.html")
}

func captures(pattern, text string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func usedMessages(t *testing.T) []string {
	t.Helper()
	return slices.Concat(
		captures(`[{(]t "([^"]+)"`, pageSources(t)),
		captures(`"(done\.\w+)"`, sources(t, "*/*.go")),
		family("script.", captures(`message\("(\w+)"`, sources(t, "../../../templates/_scripts/src/*.ts", "../../../templates/_scripts/src/*/*.ts"))...),
		composedMessages(),
	)
}

func TestEveryMessageIsTranslated(t *testing.T) {
	const placeholder = `\{\.?(\w+)\}`
	used, english := usedMessages(t), catalogue(t, "en")
	for _, locale := range []string{"en", "zh"} {
		messages := catalogue(t, locale)
		for _, id := range slices.AppendSeq(slices.Clone(used), maps.Keys(english)) {
			if messages[id] == "" {
				t.Errorf("templates/locales/%s lacks %s", locale, id)
			} else if got, want := captures(placeholder, messages[id]), captures(placeholder, english[id]); !slices.Equal(got, want) {
				t.Errorf("%s in %s fills in %v, but in English %v", id, locale, got, want)
			}
		}
		for id := range messages {
			if !slices.Contains(used, id) && !strings.HasPrefix(id, "tag.") {
				t.Errorf("nothing uses %s of templates/locales/%s", id, locale)
			}
		}
	}
}

func TestPagesGiveMessagesTheirValues(t *testing.T) {
	english := catalogue(t, "en")
	for _, call := range captures(`[{(]t ("[^}]+)\}\}`, pageSources(t)) {
		id := strings.Split(call, `"`)[1]
		for _, name := range captures(`\{\{\.(\w+)\}\}`, english[id]) {
			if !strings.Contains(call, `"`+name+`"`) {
				t.Errorf("t %s gives no %s", call, name)
			}
		}
	}
}
