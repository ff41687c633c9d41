package problems_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
)

func TestNaNAndInfinityAreWrongAndNegativeZeroIsZero(t *testing.T) {
	forProblem(t, "median-of-two-sorted-arrays", answerOddDoubles)
}

func answerOddDoubles(t *testing.T, p *problem.Problem) {
	j := judgetest.New(t)
	// The first value of nums1 picks the answer. The medians are 1.5, 1.5, 1.5 and 0.
	inputs := []string{"[0]\n[3]", "[1]\n[2]", "[2]\n[1]", "[3]\n[-3]"}
	for language, source := range map[string]string{
		"python": "def findMedianSortedArrays(a, b):\n" +
			"    return [float('nan'), float('inf'), float('-inf'), -0.0][a[0]]\n",
		"javascript": "var findMedianSortedArrays = function(a, b) {\n" +
			"return [NaN, Infinity, -Infinity, -0][a[0]]; };\n",
		"cpp": "double findMedianSortedArrays(vector<int>& a, vector<int>& b) {\n" +
			"return vector<double>{NAN, INFINITY, -INFINITY, -0.0}[a[0]]; }\n",
	} {
		t.Run(language, func(t *testing.T) {
			judgetest.Need(t, j, language)
			report, err := j.Run(t.Context(), p, judge.Solution{Language: language, Source: source}, inputs)
			var verdicts []string
			for _, c := range report.Cases {
				verdicts = append(verdicts, string(c.Verdict))
			}
			if err != nil || strings.Join(verdicts, " ") != "WA WA WA AC" {
				t.Errorf("got %+v and the error %v", report, err)
			}
		})
	}
}
