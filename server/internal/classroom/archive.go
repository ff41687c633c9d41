package classroom

import (
	"archive/zip"
	"cmp"
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/server/internal/classroom/sheet"
	"github.com/duipai-oj/duipai/server/internal/store"
)

var (
	unsafeInName = regexp.MustCompile(`[^\p{L}\p{M}\p{N}_]+`)
	// device matches the names that Windows keeps for itself.
	device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)\p{N})$`)
)

// safeName is one part of a path on any system. It is short, since Windows bounds the whole path.
func safeName(text string) string {
	const most = 48
	name := []rune(strings.Trim(unsafeInName.ReplaceAllString(text, "-"), "-"))
	safe := strings.TrimRight(string(name[:min(len(name), most)]), "-")
	if safe == "" || device.MatchString(safe) {
		return "_" + safe
	}
	return safe
}

// studentFolders stay distinct where the file system ignores case.
func studentFolders(records []Record) []string {
	folders, taken := make([]string, len(records)), map[string]bool{}
	for i, record := range records {
		folders[i] = safeName(record.Number + " " + record.Name())
		if taken[strings.ToLower(folders[i])] {
			folders[i] += fmt.Sprintf("~%d", record.UserID)
		}
		taken[strings.ToLower(folders[i])] = true
	}
	return folders
}

// archive is a zip of code on its way. Sources are read one at a time, as a term's may not fit in memory.
type archive struct {
	*zip.Writer
	q          store.Queries
	extensions map[string]string
	index      sheet.Table
	locale     string
}

func (s *Service) archiver(ctx context.Context, book Gradebook, locale string) func(io.Writer) error {
	return func(w io.Writer) error {
		z := archive{Writer: zip.NewWriter(w), q: s.store.Read(ctx), extensions: map[string]string{}, locale: locale}
		z.index.Headings = append(studentHeadings(locale), inLocale(locale,
			"Assignment", "作业", "Problem", "题目", "Submitted", "提交时间", "Verdict", "结果", "Points", "得分", "File", "文件")...)
		for _, language := range s.catalog.AllLanguages(ctx) {
			z.extensions[language.ID] = language.Extension
		}
		folders := studentFolders(book.Records)
		for j, a := range book.Assignments {
			for i, record := range book.Records {
				if err := z.addResult(fmt.Sprintf("%02d-%s/%s", j+1, safeName(a.Title), folders[i]), a, record.Member, record.Results[j]); err != nil {
					return err
				}
			}
		}
		index, err := z.create("index.csv", s.store.Clock().Now().In(book.Class.Zone))
		if err == nil {
			err = z.index.WriteCSV(index)
		}
		if err != nil {
			return err
		}
		return z.Close()
	}
}

func (z *archive) create(name string, modified time.Time) (io.Writer, error) {
	return z.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified})
}

// addResult puts the code that gives each grade in the student's folder, and their other attempts in one below it.
func (z *archive) addResult(folder string, a Assignment, student Member, result Result) error {
	for i, mark := range result.Marks {
		p := a.Problems[i]
		if mark.Wait != nil {
			row := append(student.cells(), a.Title, p.Slug, nil, nil, nil, mark.Wait.Text().In(z.locale))
			z.index.Rows = append(z.index.Rows, row)
		}
		for _, attempt := range mark.Attempts {
			name := folder + "/" + safeName(p.Slug)
			if attempt.ID != mark.Best.ID {
				name = folder + "/other/" + safeName(p.Slug)
			}
			name += fmt.Sprintf("-%d%s", attempt.ID, cmp.Or(z.extensions[attempt.Language], ".txt"))
			if !p.Code.IsOpen() {
				name = p.Code.Why("this code", "这份代码").In(z.locale)
			} else if err := z.addSource(name, attempt); err != nil {
				return err
			}
			z.index.Rows = append(z.index.Rows,
				append(student.cells(), a.Title, p.Slug, attempt.SentAt.Format(zonedLayout), string(attempt.Verdict), attempt.Points, name))
		}
	}
	return nil
}

func (z *archive) addSource(name string, attempt Attempt) error {
	row, err := z.q.Submission(attempt.ID)
	if err != nil {
		return err
	}
	file, err := z.create(name, attempt.SentAt)
	if err == nil {
		_, err = io.WriteString(file, row.Source)
	}
	return err
}
