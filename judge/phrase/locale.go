package phrase

import "golang.org/x/text/language"

// LocaleNamed returns "en" or "zh" for a tag of either language, such as zh-CN or en_GB, and false for any other.
func LocaleNamed(name string) (string, bool) { return localeOf(language.Make(name)) }

// Locale picks a reader's locale: their own choice if it names one, else the first of ours that an Accept-Language
// header asks for, else "en".
func Locale(chosen, acceptLanguage string) string {
	if locale, ok := LocaleNamed(chosen); ok {
		return locale
	}
	accepted, _, _ := language.ParseAcceptLanguage(acceptLanguage) // A malformed header asks for nothing.
	for _, tag := range accepted {
		if locale, ok := localeOf(tag); ok {
			return locale
		}
	}
	return "en"
}

func localeOf(tag language.Tag) (string, bool) {
	base, _, _ := tag.Raw() // Base would guess English for a tag that names no language.
	locale := base.String()
	return locale, locale == "en" || locale == "zh"
}
