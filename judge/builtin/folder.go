package builtin

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

const solutionsFolder = "_solutions"

// folder reads one problem, and keeps the content of the files that its package names.
type folder struct {
	fs.FS
	files contents
}

type contents map[blob.Ref]string

func (c contents) put(content string) blob.Ref {
	hash := sha256.Sum256([]byte(content))
	ref := blob.Ref{Hash: hex.EncodeToString(hash[:]), Size: int64(len(content))}
	c[ref] = content
	return ref
}

// Settings returns as much of a problem's package as its problem.toml holds.
func Settings(slug string, files fs.FS) (*pack.Package, error) {
	return folder{FS: files, files: contents{}}.settings(slug)
}

// text reads a file as any editor may have saved it, so that a problem is the same on every checkout.
func (f folder) text(name string) (string, error) {
	content, err := fs.ReadFile(f, name)
	if err == nil && !utf8.Valid(content) {
		return "", fmt.Errorf("%s is not UTF-8; save it as UTF-8", name)
	}
	return charset.Clean(string(content)), err
}

func read(slug string, files fs.FS) (*loader.Original, error) {
	f := folder{FS: files, files: contents{}}
	p, err := f.settings(slug)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", settingsFile, err)
	}
	if p.Statement, err = f.prose("statement"); err != nil {
		return nil, err
	}
	if p.Editorial, err = f.prose("editorial"); err != nil {
		return nil, err
	}
	if p.Solutions, err = f.solutions(); err != nil {
		return nil, err
	}
	return &loader.Original{Package: p, Files: f.files}, nil
}

// prose reads a document in both languages. One that is missing is empty.
func (f folder) prose(document string) (phrase.Text, error) {
	var text phrase.Text
	for locale, into := range map[string]*string{"en": &text.En, "zh": &text.Zh} {
		content, err := f.text(document + "." + locale + ".md")
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return phrase.Text{}, err
		}
		*into = content
	}
	return text, nil
}

// solutions are ordered by folder and name.
func (f folder) solutions() ([]pack.Solution, error) {
	names, err := fs.Glob(f, solutionsFolder+"/*/*")
	if err != nil {
		return nil, err
	}
	solutions := make([]pack.Solution, len(names))
	for i, name := range names {
		if solutions[i], err = f.solution(name); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return solutions, nil
}

func (f folder) solution(name string) (pack.Solution, error) {
	source, err := f.text(name)
	if err != nil {
		return pack.Solution{}, err
	}
	language, known := registry.OfFile(name)
	if !known {
		return pack.Solution{}, errors.New("its extension is that of no language")
	}
	s := pack.Solution{Name: strings.TrimPrefix(name, solutionsFolder+"/")}
	s.Language, s.Files = language, []pack.File{{Name: path.Base(name), Ref: f.files.put(source)}}
	switch path.Dir(s.Name) {
	case problem.FiledAccepted:
		s.Permitted = []string{"AC"}
	case problem.FiledWrongAnswer:
		s.Permitted = []string{"WA"}
	case problem.FiledTimeLimit:
		s.Permitted = []string{"TLE"}
	case problem.FiledRuntimeError:
		s.Permitted = []string{"RE"}
	case problem.FiledPartial:
		return withExpectation(s, source)
	default:
		return pack.Solution{}, errors.New("its folder names no verdict; use accepted, wrong_answer, time_limit, " +
			"run_time_error or partially_accepted")
	}
	return s, nil
}

var expectation = regexp.MustCompile(
	`(?m)^[[:punct:]]{1,2} Expect: ([A-Z]+(?: or [A-Z]+)*), score (\d+(?:\.\d+)?)(?: to (\d+(?:\.\d+)?))?$`)

func withExpectation(s pack.Solution, source string) (pack.Solution, error) {
	if match := expectation.FindStringSubmatch(source); match != nil {
		s.Permitted = strings.Split(match[1], " or ")
		// The pattern lets only numbers through.
		s.MinScore, _ = strconv.ParseFloat(match[2], 64)
		s.MaxScore, _ = strconv.ParseFloat(cmp.Or(match[3], match[2]), 64)
	}
	if s.MaxScore == 0 || s.MinScore > s.MaxScore {
		return s, errors.New(`it needs a comment line such as "Expect: TLE, score 30", with a score above zero`)
	}
	return s, nil
}
