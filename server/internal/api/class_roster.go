package api

import (
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
)

type rosterEntryReply struct {
	classroom.Member
	Disabled   bool `json:"disabled"`
	Resettable bool `json:"resettable" doc:"Whether you may give it a new password."`
}

func (h handlers) classMembers(role access.Role) func(*call) (list[rosterEntryReply], error) {
	return func(c *call) (list[rosterEntryReply], error) {
		members, err := h.Courses.Members(c.ctx(), c.viewer, c.idOf("class"), role)
		return pageOf(c, members, err, func(m classroom.Member) rosterEntryReply {
			return rosterEntryReply{Member: m, Disabled: m.Disabled, Resettable: m.Resettable}
		})
	}
}

type rosterStepReply struct {
	Line   int              `json:"line"`
	Action classroom.Action `json:"action" doc:"create (an account), add (one that exists), update, keep or refuse."`
	User   string           `json:"user" doc:"The name of the account."`
	classroom.Details
	Fault *string `json:"fault"`
}

type rosterPreviewReply struct {
	Steps    []rosterStepReply    `json:"steps"`
	Notes    []string             `json:"notes" doc:"What was passed over."`
	Encoding *string              `json:"encoding" doc:"What a CSV file was read as, or null for a workbook."`
	Import   *classroom.Enrolment `json:"import" doc:"The body that imports it, or null if a row has a fault."`
}

func (h handlers) previewRoster(c *call) (reply rosterPreviewReply, err error) {
	if _, err := h.Courses.Class(c.ctx(), c.viewer, c.idOf("class"), access.Teacher); err != nil {
		return reply, err
	}
	upload, err := c.upload()
	if err != nil {
		return reply, err
	}
	stated, err := authoring.StatedEncoding(c.Query("encoding"))
	if err != nil {
		return reply, err
	}
	read, err := roster.Read(upload.Content, stated)
	if err != nil {
		return reply, err
	}
	plan, err := h.Courses.Preview(c.ctx(), c.viewer, c.idOf("class"), classroom.Enrolment{Rows: read.Rows, Prefix: c.Query("prefix")})
	reply.Encoding = unlessZero(string(read.Encoding))
	reply.Notes = convertAll(read.Notes, c.say)
	reply.Steps = convertAll(plan.Steps, func(step classroom.Step) rosterStepReply {
		return rosterStepReply{
			Line: step.Line, Action: step.Action, User: step.Account, Fault: c.sayUnlessZero(step.Fault),
			Details: classroom.Details{Number: step.Number, FullName: step.FullName, Section: step.Section},
		}
	})
	if plan.Count(classroom.Refuse) == 0 {
		reply.Import = &classroom.Enrolment{Rows: read.Rows, Prefix: c.Query("prefix"), Digest: plan.Digest}
	}
	return reply, err
}

type slipsReply struct {
	Passwords []classroom.Slip `json:"passwords"`
}

func slipsOf(slips []classroom.Slip) slipsReply { return slipsReply{convertAll(slips, asItIs)} }

type enrolledReply struct {
	Created int `json:"created"`
	Added   int `json:"added"`
	Updated int `json:"updated"`
	slipsReply
}

func (h handlers) enrol(c *call, body classroom.Enrolment) (enrolledReply, error) {
	plan, slips, err := h.Courses.Enrol(c.ctx(), c.viewer, c.idOf("class"), body)
	return enrolledReply{Created: plan.Count(classroom.Create), Added: plan.Count(classroom.Add), Updated: plan.Count(classroom.Update), slipsReply: slipsOf(slips)}, err
}

type passwordReset struct {
	Members []int64 `json:"members" doc:"Their user ids."`
}

func (h handlers) resetClassPasswords(c *call, body passwordReset) (slipsReply, error) {
	slips, err := h.Courses.ResetPasswords(c.ctx(), c.viewer, c.idOf("class"), body.Members)
	return slipsOf(slips), err
}

type newAssistant struct {
	User string `json:"user" doc:"A user name."`
}

func (h handlers) addAssistant(c *call, body newAssistant) (nothing, error) {
	return nothing{}, h.Courses.AddAssistant(c.ctx(), c.viewer, c.idOf("class"), body.User)
}

func (h handlers) setStudentDetails(c *call, body classroom.Details) (nothing, error) {
	return nothing{}, h.Courses.SetDetails(c.ctx(), c.viewer, c.idOf("class"), c.idOf("member"), body)
}

func (h handlers) removeClassMember(c *call) (nothing, error) {
	return nothing{}, h.Courses.Remove(c.ctx(), c.viewer, c.idOf("class"), c.idOf("member"))
}
