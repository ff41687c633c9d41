package api

func (h handlers) courseRoutes() []route {
	return nil
}
