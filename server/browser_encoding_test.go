package server_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestBrowserTeacherStatesARostersEncoding(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	site.Teacher("teacher")
	b := browserOf(t, site, "/signin?next=/classes", "teacher")
	b.fill("#new-class [name=name]", "Algorithms")
	b.follow("#new-class button")

	const russian = "ID;Name\r\n1;\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2\xe0\r\n"
	b.chooseFile("#roster-file [name=file]", "list.csv", "text/csv", russian)
	b.follow("#roster-file button")
	b.sees("#roster-file [data-refusal]", "its encoding cannot be told")

	b.chooseFile("#roster-file [name=file]", "list.csv", "text/csv", russian)
	b.setField("#roster-file [name=encoding]", "windows-1252")
	b.follow("#roster-file button")
	b.sees("#steps", "Èâàí")
	b.setField("#roster-encoding [name=encoding]", "windows-1251")
	b.follow("#roster-encoding button")
	b.sees("#steps", "Иван Петрова")
	b.follow("#roster-preview button")
	b.sees("#slips", "Иван Петрова")
}
