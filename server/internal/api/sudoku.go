package api

func (h handlers) sudokuRoutes() []route {
	return nil
}
