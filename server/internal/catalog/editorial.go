package catalog

// Editorial is Markdown in "en" or "zh", or else in the language that it has. It may be empty.
func (e Entry) Editorial(locale string) string {
	if e.Package == nil {
		return ""
	}
	if text := e.Package.Editorial.In(locale); text != "" {
		return text
	}
	return e.Package.Editorial.Zh
}
