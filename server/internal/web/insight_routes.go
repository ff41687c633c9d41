package web

func (p *pages) insightRoutes(on router) {

}
