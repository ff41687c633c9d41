package pack

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// translations holds one thing in several languages, by their codes or names. The empty one is unstated.
type translations[T any] map[string]T

// choose returns the languages for our two slots, with a language that is neither in the English one if that is free.
func (t translations[T]) choose() (en, zh string, hasEn, hasZh bool) {
	languages := slices.Sorted(maps.Keys(t))
	first := func(matches func(language string) bool) (string, bool) {
		i := slices.IndexFunc(languages, func(language string) bool { return matches(strings.ToLower(language)) })
		if i < 0 {
			return "", false
		}
		return languages[i], true
	}
	isChinese := func(language string) bool {
		return strings.HasPrefix(language, "zh") || language == "chinese" || language == "cn"
	}
	zh, hasZh = first(isChinese)
	if en, hasEn = first(func(language string) bool { return strings.HasPrefix(language, "en") }); !hasEn {
		en, hasEn = first(func(language string) bool { return !isChinese(language) })
	}
	return en, zh, hasEn, hasZh
}

// inBoth renders the translations that we have a place for.
func inBoth[T any](t translations[T], render func(T) string) (text phrase.Text) {
	en, zh, hasEn, hasZh := t.choose()
	if hasEn {
		text.En = render(t[en])
	}
	if hasZh {
		text.Zh = render(t[zh])
	}
	// Chinese is often filed under no language, beside a translation or not.
	if unstated, ok := t[""]; ok && !hasZh {
		if en == "" {
			return byScript(text.En)
		}
		text.Zh = byScript(render(unstated)).Zh
	}
	return text
}

// byScript files a text whose language is not stated.
func byScript(text string) phrase.Text {
	han, letters := 0, 0
	for _, r := range text {
		if unicode.Is(unicode.Han, r) {
			han++
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	if han*10 > letters {
		return phrase.Text{Zh: text}
	}
	return phrase.Text{En: text}
}

func same(text string) string { return text }

// noteLanguages says which statements had no place.
func noteLanguages[T any](d *draft, statements translations[T]) {
	en, zh, hasEn, _ := statements.choose()
	if hasEn && en != "" && !strings.HasPrefix(strings.ToLower(en), "en") {
		d.say("The statement in the language %q stands in for the English one", "语言为 %q 的题面被用作英文题面", en)
	}
	for _, language := range slices.Sorted(maps.Keys(statements)) {
		if language != en && language != zh && language != "" {
			d.list(language, "Statements in further languages were left out", "已略去其他语言的题面")
		}
	}
}
