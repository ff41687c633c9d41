package phrase

import "testing"

func TestLocale(t *testing.T) {
	for _, c := range []struct{ chosen, header, want string }{
		{"", "", "en"},
		{"", "zh-TW,en;q=0.8", "zh"},
		{"", "fr,zh;q=0.9,en;q=0.8", "zh"},
		{"", "zh;q=0.1,en", "en"},
		{"", "zh;q=0", "en"},
		{"", "*,zh;q=0.5", "zh"},
		{"", ";;=", "en"},
		{"en", "zh", "en"},
		{"ZH_cn", "en", "zh"},
		{"fr", "zh", "zh"},
	} {
		if got := Locale(c.chosen, c.header); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestOnlyOurLanguagesNameALocale(t *testing.T) {
	for _, name := range []string{"", "fr", "und", "zhx", "enm", "!"} {
		if locale, ok := LocaleNamed(name); ok {
			t.Errorf("%q names %s", name, locale)
		}
	}
}
