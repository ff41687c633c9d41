package web

// courseFamilies are the messages whose names are put together.
func courseFamilies() []string {
	return nil
}
