package api

func (h handlers) contestRoutes() []route {
	return nil
}
