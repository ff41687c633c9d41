package diagnose_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestAReadBeyondAnArrayIsNamedInJavaScript(t *testing.T) {
	j := judgetest.Parallel(t, "javascript")
	request, diagnosis := examined(t, j, total, judge.Solution{Language: "javascript", Source: `function total(numbers) {
  let sum = 0;
  for (let i = 0; i <= numbers.length; i++)
    sum += numbers[i];
  return sum;
}`})
	if found := request.Report.Failure.Findings; len(found) > 0 {
		t.Errorf("the plain build alone finds %+v", found)
	}
	wantFinding(t, diagnosis, finding.Exception, 4, "this line reads `numbers[")
}
