package web

// contestFamilies are the messages whose names are put together.
func contestFamilies() []string {
	return nil
}
