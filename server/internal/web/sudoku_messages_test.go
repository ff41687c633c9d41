package web

// sudokuFamilies are the messages whose names are put together.
func sudokuFamilies() []string {
	return nil
}
