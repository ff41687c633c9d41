package catalog

// States lists what StateOf can return.
func States() []string { return []string{"draft", "published", "unlisted", "built_in", "hidden"} }

// StateOf names how far a problem has come, for those who manage it.
func StateOf(entry Entry) string {
	switch {
	case entry.Owner != "" && entry.Revision == 0:
		return "draft"
	case entry.Owner != "" && entry.Hidden:
		return "unlisted"
	case entry.Hidden:
		return "hidden"
	case entry.BuiltIn:
		return "built_in"
	case entry.Revision == 0:
		return "draft"
	}
	return "published"
}
