package benchmark

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// ends adds the first and the last number. With its fresh tests, a submission meets 50 small ones.
var ends = problemtest.Make("ends", `difficulty = "easy"
signature = "int ends(int[] numbers)"
constraints = "1 <= numbers.length <= 500000\n-10^6 <= numbers[i] <= 10^6"`, problem.Function(problem.Spec{
	Reference: func(numbers []int) int { return numbers[0] + numbers[len(numbers)-1] },
	Generators: problem.Generators{"random": {Sizes: []int{10}, Times: 34, Make: func(r *gen.Rand, size int) problem.Args {
		return problem.Args{r.Ints(size, -1e6, 1e6)}
	}}},
}))

var all = append(problems.All(), ends)

func TestMain(m *testing.M) {
	judgetest.Main(m, all)
}
