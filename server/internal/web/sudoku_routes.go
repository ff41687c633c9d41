package web

func (p *pages) sudokuRoutes(on router) {

}
