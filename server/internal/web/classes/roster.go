package web

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

func (r *request) rosterPath() string { return classPath(r.classParam("class"), "/roster") }

// siteAddress is where the teacher reached the site, for students to type.
func (r *request) siteAddress() string {
	address := url.URL{Scheme: "http", Host: r.Request.Host}
	if r.Request.TLS != nil || r.GetHeader("X-Forwarded-Proto") == "https" {
		address.Scheme = "https"
	}
	return address.String()
}

type rosterView struct {
	Class                classFrame
	Students, Assistants []classroom.Member
	Leavers              []string
	JoinLink             string
	// Prefix and Assistant are as they were typed.
	Prefix, Assistant string
	Refused           classRefusal
}

func (v rosterView) AnyResettable() bool {
	return slices.ContainsFunc(v.Students, func(m classroom.Member) bool { return m.Resettable })
}

func (p *pages) rosterPage(r *request, refused classRefusal) (page, error) {
	class, err := p.classFrame(r, "roster", access.Assistant)
	if err != nil {
		return page{}, err
	}
	view := rosterView{
		Class: class, JoinLink: r.siteAddress() + classesPath + "/join?code=" + class.Code,
		Prefix: r.PostForm("prefix"), Assistant: r.PostForm("assistant"), Refused: refused,
	}
	if view.Students, err = p.Courses.Members(r.ctx(), r.viewer, class.ID, access.Student); err != nil {
		return page{}, err
	}
	if view.Leavers, err = p.Courses.Leavers(r.ctx(), r.viewer, class.ID); err != nil {
		return page{}, err
	}
	view.Assistants, err = p.Courses.Members(r.ctx(), r.viewer, class.ID, access.Assistant)
	return page{template: "course-roster", view: view, address: r.rosterPath()}, err
}

func (p *pages) showRoster(r *request) error { return r.showClassPage(p.rosterPage) }

type rosterPreviewView struct {
	Class classFrame
	classroom.Plan
	Notes []phrase.Text
	// Rows and Prefix are sent again by the form that imports, so nothing waits on the server.
	Rows, Prefix string
	// Encoding and Saved, the file in base64, are set where the encoding may have been mistaken.
	Encoding, Saved string
}

// Faulty are the steps that keep the roster from being imported.
func (v rosterPreviewView) Faulty() []classroom.Step {
	return slices.DeleteFunc(slices.Clone(v.Steps), func(step classroom.Step) bool { return step.Action != classroom.Refuse })
}

func (rosterPreviewView) Actions() []classroom.Action {
	return []classroom.Action{classroom.Create, classroom.Add, classroom.Update, classroom.Keep, classroom.Refuse}
}

// sentRoster is the form's file or, from the form that has none, its one student. It also returns the file as it was saved.
func (r *request) sentRoster() (roster.Roster, []byte, error) {
	if r.Request.MultipartForm == nil && r.PostForm("saved") == "" {
		typed := r.studentDetails()
		student := roster.Row{Line: 1, Number: typed.Number, FullName: typed.FullName, User: r.PostForm("user")}
		return roster.Roster{Rows: []roster.Row{student}}, nil, nil
	}
	stated, err := authoring.StatedEncoding(r.PostForm("encoding"))
	if err != nil {
		return roster.Roster{}, nil, err
	}
	file, err := r.rosterFile()
	if err != nil {
		return roster.Roster{}, nil, err
	}
	defer func() { _ = file.Close() }()
	var saved bytes.Buffer
	read, err := roster.Read(io.TeeReader(file, &saved), stated)
	return read, saved.Bytes(), err
}

// rosterFile is an upload, or one that its preview sends again to be read in another encoding.
func (r *request) rosterFile() (io.ReadCloser, error) {
	if saved := r.PostForm("saved"); saved != "" {
		return io.NopCloser(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(saved))), nil
	}
	file, _, err := r.Request.FormFile("file")
	if err != nil {
		return nil, refusal.New(refusal.Invalid, "choose a file first", "请先选择文件").At("file")
	}
	return file, nil
}

func (p *pages) previewRoster(r *request) error {
	class, err := p.classFrame(r, "roster", access.Teacher)
	if err != nil {
		return err
	}
	read, saved, err := r.sentRoster()
	view := rosterPreviewView{Class: class, Notes: read.Notes, Prefix: r.PostForm("prefix")}
	if err == nil {
		view.Plan, err = p.Courses.Preview(r.ctx(), r.viewer, class.ID, classroom.Enrolment{Rows: read.Rows, Prefix: view.Prefix})
	}
	if err != nil {
		return r.refuseClassForm(err, "file", p.rosterPage)
	}
	rows, err := json.Marshal(read.Rows)
	if err != nil {
		return err
	}
	view.Rows = string(rows)
	if read.Encoding != "" && !read.Encoding.IsUnicode() {
		view.Encoding, view.Saved = string(read.Encoding), base64.RawURLEncoding.EncodeToString(saved)
	}
	return r.showUnder(r.rosterPath(), "course-preview", view)
}

// showUnder shows the outcome of a form, which has no address of its own.
func (r *request) showUnder(address, template string, view any) error {
	return r.showClassPage(func(*request, classRefusal) (page, error) {
		return page{template: template, view: view, address: address}, nil
	})
}

type slipsView struct {
	Class classFrame
	Slips []classroom.Slip
	Site  string
}

func (p *pages) enrolRoster(r *request) error {
	class, err := p.classFrame(r, "roster", access.Teacher)
	if err != nil {
		return err
	}
	enrolment := classroom.Enrolment{Prefix: r.PostForm("prefix")}
	if err := json.Unmarshal([]byte(r.PostForm("rows")), &enrolment.Rows); err != nil {
		return unreadable(err)
	}
	plan, slips, err := p.Courses.Enrol(r.ctx(), r.viewer, class.ID, enrolment, r.PostForm("digest"))
	if err != nil {
		return r.refuseClassForm(err, "file", p.rosterPage)
	}
	if len(slips) == 0 {
		return r.done(r.rosterPath(), "done.class_enrolled", int64(plan.Count(classroom.Add)))
	}
	return r.showUnder(r.rosterPath(), "course-slips", slipsView{Class: class, Slips: slips, Site: r.siteAddress()})
}

// tickedMembers reads the roster's check boxes.
func (r *request) tickedMembers() (ids []int64) {
	for _, text := range r.PostFormArray("members") {
		id, _ := parseID(text) // Nobody has the id 0.
		ids = append(ids, id)
	}
	return ids
}

func (p *pages) resetRosterPasswords(r *request) error {
	class, err := p.classFrame(r, "roster", access.Teacher)
	if err != nil {
		return err
	}
	ids := r.tickedMembers()
	if r.PostForm("everyone") != "" {
		students, err := p.Courses.Members(r.ctx(), r.viewer, class.ID, access.Student)
		if err != nil {
			return err
		}
		for _, student := range students {
			if student.Resettable {
				ids = append(ids, student.UserID)
			}
		}
	}
	slips, err := p.Courses.ResetPasswords(r.ctx(), r.viewer, class.ID, ids)
	if err != nil {
		return r.refuseClassForm(err, "students", p.rosterPage)
	}
	return r.showUnder(r.rosterPath(), "course-slips", slipsView{Class: class, Slips: slips, Site: r.siteAddress()})
}

func (p *pages) removeFromRoster(r *request) error {
	ids := r.tickedMembers()
	if err := p.Courses.Remove(r.ctx(), r.viewer, r.classParam("class"), ids...); err != nil {
		return r.refuseClassForm(err, "students", p.rosterPage)
	}
	return r.done(r.rosterPath(), "done.class_removed", int64(len(ids)))
}

func (p *pages) addClassAssistant(r *request) error {
	if err := p.Courses.AddAssistant(r.ctx(), r.viewer, r.classParam("class"), r.PostForm("assistant")); err != nil {
		return r.refuseClassForm(err, "assistant", p.rosterPage)
	}
	return r.done(r.rosterPath(), "done.saved", 0)
}

func (p *pages) setClassJoining(r *request) error {
	class, err := p.classFrame(r, "roster", access.Teacher)
	if err != nil {
		return err
	}
	// An older tab still offers to open the class, and must not replace a code that has been handed out since.
	if r.PostForm("keep_code") != "" && class.Code != "" {
		return r.redirect(r.rosterPath())
	}
	if _, err := p.Courses.SetJoining(r.ctx(), r.viewer, class.ID, r.PostForm("open") == "true"); err != nil {
		return err
	}
	return r.redirect(r.rosterPath())
}
