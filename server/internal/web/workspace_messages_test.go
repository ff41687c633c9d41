package web

// workspaceFamilies are the messages whose names are put together.
func workspaceFamilies() []string {
	return []string{"shared.tab"}
}
