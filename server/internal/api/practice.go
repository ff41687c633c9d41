package api

func (h handlers) practiceRoutes() []route {
	return nil
}
