package diagnose

import "github.com/duipai-oj/duipai/judge/finding"

// DiagnosisReply is a diagnosis in one language, as the API and the command line give it. Its lists are never nil.
type DiagnosisReply struct {
	Findings     []FindingReply `json:"findings" doc:"The surest first."`
	SuspectLines []int          `json:"suspect_lines" doc:"At most three, the likeliest first, with those of findings."`
	Region       *Region        `json:"region" doc:"A few lines around the first suspect, for a gentler hint."`
	Repair       *RepairReply   `json:"repair" doc:"null if none was proved, or if you may not see one."`
	Missing      string         `json:"missing,omitempty" doc:"What kept the judge from telling more, such as a tool."`
}

// FindingReply is a finding in one language.
type FindingReply struct {
	Kind    finding.Kind `json:"kind" doc:"Such as memory, uninitialised, overflow, exception, endless, slow, format."`
	Cause   string       `json:"cause" doc:"Names the mistake within its kind, whatever the language."`
	Line    *int         `json:"line" doc:"From 1, or null if no line is to blame."`
	Message string       `json:"message" doc:"Its only markup is code between backticks."`
}

// RepairReply is a repair in one language.
type RepairReply struct {
	Source string `json:"source" doc:"The whole repaired source, which has passed every test."`
	Lines  []int  `json:"lines" doc:"The lines of the submission that it changes."`
	Change string `json:"change" doc:"What it changes, in words."`
}

// Reply writes a diagnosis in a locale.
func (d Diagnosis) Reply(locale string) DiagnosisReply {
	reply := DiagnosisReply{
		Findings:     FindingReplies(d.Findings, locale),
		SuspectLines: append([]int{}, d.SuspectLines...),
		Region:       d.Region,
		Missing:      d.Missing.In(locale),
	}
	if d.Repair != nil {
		reply.Repair = &RepairReply{
			Source: d.Repair.Source, Lines: append([]int{}, d.Repair.Lines...), Change: d.Repair.Change.In(locale),
		}
	}
	return reply
}

// FindingReplies writes findings in a locale.
func FindingReplies(findings []finding.Finding, locale string) []FindingReply {
	replies := make([]FindingReply, len(findings))
	for i, f := range findings {
		replies[i] = FindingReply{Kind: f.Kind, Cause: f.Cause, Message: f.Message.In(locale)}
		if f.Line > 0 {
			replies[i].Line = &f.Line
		}
	}
	return replies
}
