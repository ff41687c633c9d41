package web

func (p *pages) contestRoutes(on router) {

}
