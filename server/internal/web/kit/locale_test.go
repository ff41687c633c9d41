package kit

import "testing"

func testLocales(t *testing.T) []*Locale {
	t.Helper()
	locales, err := LoadLocales()
	if err != nil {
		t.Fatal(err)
	}
	return locales
}

func TestChooseLocale(t *testing.T) {
	locales := testLocales(t)
	for _, c := range []struct{ chosen, browser, want string }{
		{"", "", "en"},
		{"", "zh-CN,zh;q=0.9,en;q=0.8", "zh"},
		{"", "zh-TW", "zh"},
		{"", "de,zh;q=0.5,en;q=0.7", "en"},
		{"", "fr,zh-Hans;q=0.5", "zh"},
		{"", ";;;", "en"},
		{"en", "zh-CN", "en"},
		{"unknown", "zh-CN", "zh"},
	} {
		if got := chooseLocale(locales, c.chosen, c.browser).ID; got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}
