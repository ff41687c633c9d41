package classes

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

func rosterPath(r *kit.Request) string { return classPath(Param(r, "class"), "/roster") }

type rosterView struct {
	Class                Frame
	Students, Assistants []classroom.Member
	Leavers              []string
	JoinLink             string
	// Prefix and Assistant are as they were typed.
	Prefix, Assistant string
	Refused           formRefusal
}

func (v rosterView) AnyResettable() bool {
	return slices.ContainsFunc(v.Students, func(m classroom.Member) bool { return m.Resettable })
}

func (p *Pages) rosterPage(r *kit.Request, refused formRefusal) (kit.Page, error) {
	class, err := p.frame(r, "roster", access.Assistant)
	if err != nil {
		return kit.Page{}, err
	}
	view := rosterView{
		Class: class, JoinLink: r.Origin() + classesPath + "/join?code=" + class.Code,
		Prefix: r.PostForm("prefix"), Assistant: r.PostForm("assistant"), Refused: refused,
	}
	if view.Students, err = p.Courses.Members(r.Ctx(), r.Viewer, class.ID, access.Student); err != nil {
		return kit.Page{}, err
	}
	if view.Leavers, err = p.Courses.Leavers(r.Ctx(), r.Viewer, class.ID); err != nil {
		return kit.Page{}, err
	}
	view.Assistants, err = p.Courses.Members(r.Ctx(), r.Viewer, class.ID, access.Assistant)
	return kit.Page{Template: "course-roster", View: view, Address: rosterPath(r)}, err
}

func (p *Pages) showRoster(r *kit.Request) error { return r.ShowPage(p.rosterPage(r, formRefusal{})) }

// RosterPreviewView shows what importing a roster would do.
type RosterPreviewView struct {
	Class Frame
	classroom.Plan
	Notes []phrase.Text
	// Rows and Prefix are sent again by the form that imports, so nothing waits on the server.
	Rows, Prefix string
	// Encoding and Saved, the file in base64, are set where the encoding may have been mistaken.
	Encoding, Saved string
}

// Faulty are the steps that keep the roster from being imported.
func (v RosterPreviewView) Faulty() []classroom.Step {
	return slices.DeleteFunc(slices.Clone(v.Steps), func(step classroom.Step) bool {
		return step.Action != classroom.Refuse
	})
}

// Actions are in the order in which the page counts them.
func (RosterPreviewView) Actions() []classroom.Action {
	return []classroom.Action{classroom.Create, classroom.Add, classroom.Update, classroom.Keep, classroom.Refuse}
}

// sentRoster is the form's file or, from the form that has none, its one student.
// It also returns the file as it was saved.
func sentRoster(r *kit.Request) (roster.Roster, []byte, error) {
	if r.Request.MultipartForm == nil && r.PostForm("saved") == "" {
		var typed classroom.Details
		err := r.Bind(&typed)
		student := roster.Row{Line: 1, Number: typed.Number, FullName: typed.FullName, User: r.PostForm("user")}
		return roster.Roster{Rows: []roster.Row{student}}, nil, err
	}
	stated, err := authoring.StatedEncoding(r.PostForm("encoding"))
	if err != nil {
		return roster.Roster{}, nil, err
	}
	file, err := rosterFile(r)
	if err != nil {
		return roster.Roster{}, nil, err
	}
	defer func() { _ = file.Close() }()
	var saved bytes.Buffer
	read, err := roster.Read(io.TeeReader(file, &saved), stated)
	return read, saved.Bytes(), err
}

// rosterFile is an upload, or one that its preview sends again to be read in another encoding.
func rosterFile(r *kit.Request) (io.ReadCloser, error) {
	if saved := r.PostForm("saved"); saved != "" {
		return io.NopCloser(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(saved))), nil
	}
	file, _, err := r.Request.FormFile("file")
	if err != nil {
		return nil, refusal.New(refusal.Invalid, "choose a file first", "请先选择文件").At("file")
	}
	return file, nil
}

func (p *Pages) previewRoster(r *kit.Request, class Frame) error {
	read, saved, err := sentRoster(r)
	if err != nil {
		return refuseForm(r, err, "file", p.rosterPage)
	}
	view := RosterPreviewView{Class: class, Notes: read.Notes, Prefix: r.PostForm("prefix")}
	enrolment := classroom.Enrolment{Rows: read.Rows, Prefix: view.Prefix}
	view.Plan, err = p.Courses.Preview(r.Ctx(), r.Viewer, class.ID, enrolment)
	if err != nil {
		return refuseForm(r, err, "file", p.rosterPage)
	}
	rows, err := json.Marshal(read.Rows)
	if err != nil {
		return err
	}
	view.Rows = string(rows)
	if read.Encoding != "" && !read.Encoding.IsUnicode() {
		view.Encoding, view.Saved = string(read.Encoding), base64.RawURLEncoding.EncodeToString(saved)
	}
	return showUnderRoster(r, "course-preview", view)
}

// showUnderRoster shows the outcome of a form, which has no address of its own.
func showUnderRoster(r *kit.Request, template string, view any) error {
	return r.SendPage(http.StatusOK, kit.Page{Template: template, View: view, Address: rosterPath(r)})
}

type slipsView struct {
	Class Frame
	Slips []classroom.Slip
	Site  string
}

func (p *Pages) enrolRoster(r *kit.Request, class Frame) error {
	var enrolment classroom.Enrolment
	if err := r.Bind(&enrolment); err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(r.PostForm("rows")), &enrolment.Rows); err != nil {
		return kit.Unreadable(err)
	}
	plan, slips, err := p.Courses.Enrol(r.Ctx(), r.Viewer, class.ID, enrolment)
	if err != nil {
		return refuseForm(r, err, "file", p.rosterPage)
	}
	if len(slips) == 0 {
		return r.Done(rosterPath(r), "done.class_enrolled", int64(plan.Count(classroom.Add)))
	}
	return showUnderRoster(r, "course-slips", slipsView{Class: class, Slips: slips, Site: r.Origin()})
}

// tickedMembers reads the roster's check boxes.
func tickedMembers(r *kit.Request) (ids []int64) {
	for _, text := range r.PostFormArray("members") {
		id, _ := kit.ParseID(text) // Nobody has the id 0.
		ids = append(ids, id)
	}
	return ids
}

func (p *Pages) resetRosterPasswords(r *kit.Request, class Frame) error {
	ids := tickedMembers(r)
	if r.PostForm("everyone") != "" {
		students, err := p.Courses.Members(r.Ctx(), r.Viewer, class.ID, access.Student)
		if err != nil {
			return err
		}
		for _, student := range students {
			if student.Resettable {
				ids = append(ids, student.UserID)
			}
		}
	}
	slips, err := p.Courses.ResetPasswords(r.Ctx(), r.Viewer, class.ID, ids)
	if err != nil {
		return refuseForm(r, err, "students", p.rosterPage)
	}
	return showUnderRoster(r, "course-slips", slipsView{Class: class, Slips: slips, Site: r.Origin()})
}

func (p *Pages) removeFromRoster(r *kit.Request) error {
	ids := tickedMembers(r)
	if err := p.Courses.Remove(r.Ctx(), r.Viewer, Param(r, "class"), ids...); err != nil {
		return refuseForm(r, err, "students", p.rosterPage)
	}
	return r.Done(rosterPath(r), "done.class_removed", int64(len(ids)))
}

func (p *Pages) addAssistant(r *kit.Request) error {
	if err := p.Courses.AddAssistant(r.Ctx(), r.Viewer, Param(r, "class"), r.PostForm("assistant")); err != nil {
		return refuseForm(r, err, "assistant", p.rosterPage)
	}
	return r.Done(rosterPath(r), "done.saved", 0)
}

func (p *Pages) setJoining(r *kit.Request, class Frame) error {
	// An older tab still offers to open the class, and must not replace a code that has been handed out since.
	if r.PostForm("keep_code") != "" && class.Code != "" {
		return r.Redirect(rosterPath(r))
	}
	if _, err := p.Courses.SetJoining(r.Ctx(), r.Viewer, class.ID, r.PostForm("open") == "true"); err != nil {
		return err
	}
	return r.Redirect(rosterPath(r))
}
