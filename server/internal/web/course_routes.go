package web

func (p *pages) courseRoutes(on router) {

}
