package problems_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

func TestEveryFiledMistakeIsExplainedInBothLanguages(t *testing.T) {
	for _, p := range problems.All() {
		solutions, err := p.Solutions()
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range solutions {
			mistake := s.Mistake()
			if explained := mistake.En != "" && mistake.Zh != ""; explained == (s.Folder == problem.FiledAccepted) {
				t.Errorf("%s/%s/%s has the mistake %+v", p.Slug, s.Folder, s.Name, mistake)
			}
		}
	}
}
