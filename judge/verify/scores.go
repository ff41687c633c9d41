package verify

import (
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
)

// WithSubtaskFaults adds a problem's, unless the report has them. One that was stored may be older than the check.
func (r Report) WithSubtaskFaults(p *problem.Problem) Report {
	section := newSection("Subtasks", "子任务")
	known := slices.ContainsFunc(r.Sections, func(s Section) bool { return s.Title == section.Title })
	if known || len(p.SubtaskFaults) == 0 {
		return r
	}
	section.Faults = p.SubtaskFaults
	r.Sections = slices.Concat([]Section{section}, r.Sections)
	return r
}

// mustSolve reports whether a filed solution is the reference, or is filed as simply accepted.
func mustSolve(p *problem.Problem, s problem.Solution) bool {
	if r := p.Reference; r != nil && r.Folder == s.Folder && r.Name == s.Name {
		return true
	}
	return mustEarn(s, judge.Accepted) && s.Folder == problem.FiledAccepted && s.MaxScore == 0
}
