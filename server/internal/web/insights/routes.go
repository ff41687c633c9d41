// Package insights serves what a teacher can learn from the submissions to one problem of an assignment:
// common mistakes, and similar code.
package insights

import (
	"github.com/duipai-oj/duipai/server/internal/classroom/misconception"
	"github.com/duipai-oj/duipai/server/internal/classroom/similarity"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// Pages holds the rules that the handlers call.
type Pages struct {
	Misconceptions *misconception.Service
	Similarity     *similarity.Service
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	const problem = "/classes/:class/assignments/:id/problems/:slug"
	on.Get(problem+"/misconceptions", p.showMisconceptions)
	on.Get(problem+"/similarity", p.showSimilarity)
	on.Get(problem+"/similarity/:submission/:other", p.showSimilarPair)
}
