package problems_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

func TestEveryFiledMistakeIsExplainedInBothLanguages(t *testing.T) {
	for _, p := range problems.All().Loaded() {
		for _, s := range p.Filed {
			mistake := s.Mistake()
			if explained := mistake.En != "" && mistake.Zh != ""; explained == (s.Folder == problem.FiledAccepted) {
				t.Errorf("%s/%s/%s has the mistake %+v", p.Slug, s.Folder, s.Name, mistake)
			}
		}
	}
}
