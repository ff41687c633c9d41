package api

func (h handlers) workspaceRoutes() []route {
	return nil
}
