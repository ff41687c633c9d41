package api

func (h handlers) insightRoutes() []route {
	return nil
}
