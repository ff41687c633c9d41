package server_test

import (
	"testing"
	"time"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func (b browser) signInAfresh(name, password string) {
	b.t.Helper()
	b.click("#account-menu")
	b.follow("#sign-out")
	b.visit("/classes")
	b.fill("[name=name]", name)
	b.fill("[name=password]", password)
	b.follow(".gate button")
}

func TestBrowserTeacherRunsAnAssignment(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	site.Teacher("teacher")
	b := browserOf(t, site, "/signin?next=/classes", "teacher")
	b.fill("#new-class [name=name]", "Algorithms")
	b.fill("#new-class [name=time_zone]", "Asia/Shanghai")
	b.follow("#new-class button")

	preview := func(rows string) {
		file, err := simplifiedchinese.GBK.NewEncoder().String("2031 级名单\r\n\r\n学号;姓名\r\n" + rows)
		b.must(err)
		b.chooseFile("#roster-file [name=file]", "名单.csv", "text/csv", file)
		b.follow("#roster-file button")
	}
	preview("007;张三\r\n;李四\r\n")
	b.sees("#roster-preview [role=alert]", "Row 5", "the student number is missing")
	b.follow("#roster-preview a.button")
	preview("007;张三\r\n008;李四\r\n")
	b.sees("#steps", "007", "张三", "New account")
	b.follow("#roster-preview button")
	b.sees("[data-print]")
	password := b.evaluate(queryScript(".course-password") + ".textContent")

	zone := time.FixedZone("", 8*60*60)
	clock := func(hours time.Duration) string {
		return time.Now().Add(hours * time.Hour).In(zone).Format("2006-01-02T15:04")
	}
	b.visit("/classes/1")
	b.follow("#new-assignment")
	b.fill("[name=title]", "Week 1")
	b.setField("[name=opens_at]", clock(-48))
	b.setField("[name=due_at]", clock(-2))
	b.setField("[name=closes_at]", clock(-3))
	b.fill("[name=late_percent]", "25")
	b.chooseProblem("sum", sitetest.Sum)
	b.chooseProblem("largest", sitetest.Largest)
	b.click("#assignment button.primary")
	b.sees("#assignment [data-refusal]", "must end after the deadline")
	b.setField("[name=closes_at]", clock(48))
	b.follow("#assignment button.primary")
	b.sees("#assignment-problems", "Title of sum", "Title of largest")

	b.signInAfresh("007", password)
	b.sees("#due", "Week 1", "Late work only", "UTC+08:00")
	b.submit(sitetest.Sum, sitetest.RightSum, "Accepted")
	b.visit("/classes")
	b.follow("#due a")
	b.sees("#grade", "75 / 200")

	b.signInAfresh("teacher", sitetest.Password)
	b.visit("/classes/1/grades")
	b.sees("#gradebook", "张三", "75*", "李四")
	b.follow("#gradebook td a")
	b.sees("#sum .listing", "return a + b")
	b.setField("[name=due_at]", clock(24))
	b.follow("#extension button")
	b.sees("#grade", "100 / 200")

	b.visit("/classes/1/settings")
	b.setField("[name=starts_on]", "2099-09-01")
	b.fill("#next-term [name=term]", "Autumn")
	b.follow("#next-term button")
	b.sees("h1", "Autumn")
	b.sees("#assignments", "Week 1", "2099-09-01", "Not open yet")
}
