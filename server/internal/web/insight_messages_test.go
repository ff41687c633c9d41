package web

// insightFamilies are the messages whose names are put together.
func insightFamilies() []string {
	return nil
}
