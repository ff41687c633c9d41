package web

// practiceFamilies are the messages whose names are put together.
func practiceFamilies() []string {
	return nil
}
