package benchmark

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// ends adds the first and the last number. With its fresh tests, a submission meets 50 small ones.
var ends = problem.Function(problem.Spec{
	About:     problem.About{Slug: "ends", Difficulty: problem.Easy},
	Method:    "ends",
	Params:    problem.Params{problem.Param("numbers", problem.Array(problem.Int(-1e6, 1e6)).Len(1, 500_000))},
	Returns:   problem.AnyInt(),
	Reference: func(numbers []int) int { return numbers[0] + numbers[len(numbers)-1] },
	Generators: problem.Generators{"random": {Sizes: []int{10}, Times: 34, Make: func(r *gen.Rand, size int) problem.Args {
		return problem.Args{r.Ints(size, -1e6, 1e6)}
	}}},
})

var all = append(problems.All(), ends)

func TestMain(m *testing.M) {
	sitetest.Main(m, all)
}
