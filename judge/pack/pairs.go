package pack

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// pair is the files of one loose test. answer may be nil.
type pair struct {
	name          string
	input, answer *archive.Entry
}

type role int

const (
	noRole role = iota
	// bareRole is a file such as 01 or 1.txt, which is an input if anything bears that out.
	bareRole
	inputRole
	answerRole
)

var (
	roleWords = map[string]role{
		"in": inputRole, "input": inputRole, "inputs": inputRole, "inp": inputRole,
		"out": answerRole, "output": answerRole, "outputs": answerRole, "ans": answerRole, "answer": answerRole, "answers": answerRole,
		"expected": answerRole,
	}
	lettersRun = regexp.MustCompile(`[a-zA-Z]+`)
	// dataName has no extension but one that test data may have.
	dataName   = regexp.MustCompile(`(?i)^[^.]*$|\.(in|out|ans|inp|input|output|answer|expected|txt|dat|a)\d*$|\.\d+$`)
	digitsRun  = regexp.MustCompile(`\d+`)
	sampleWord = regexp.MustCompile(`(?i)(^|[^a-z])(s|ex)amples?([^a-z]|$)|样例`)
)

// classify tells a file's role by the last word in its path that names one, as in 3.in, input3.txt, a.out3
// or in/3.txt. The path without such words names the test.
func classify(name string) (test string, r role) {
	dir, base := path.Split(name)
	if isHidden(base) || !dataName.MatchString(base) {
		return "", noRole
	}
	var folders []string
	for folder := range strings.SplitSeq(dir, "/") {
		if folderRole := roleWords[strings.ToLower(folder)]; folderRole != noRole {
			r = folderRole
		} else {
			folders = append(folders, folder)
		}
	}
	switch extension(base) {
	case ".a":
		return path.Join(append(folders, stem(base))...), answerRole
	case ".txt", ".dat":
		base = stem(base)
	}
	for _, word := range slices.Backward(lettersRun.FindAllStringIndex(base, -1)) {
		wordRole := roleWords[strings.ToLower(base[word[0]:word[1]])]
		if wordRole == noRole {
			continue
		}
		before := base[:word[0]]
		// input1.in goes with output1.out.
		if first := lettersRun.FindString(before); strings.HasPrefix(before, first) && roleWords[strings.ToLower(first)] == wordRole {
			before = before[len(first):]
		}
		base, r = strings.TrimRight(before, "._-")+base[word[1]:], wordRole
		break
	}
	if r == noRole && digitsRun.MatchString(base) {
		r = bareRole
	}
	return cmp.Or(path.Join(append(folders, strings.Trim(base, "._-"))...), "1"), r
}

// slot is one file's place among the tests.
type slot struct {
	test string
	role
}

// testKey returns what the files of one test have in common. Test01.in goes with test1.out,
// unless case or leading zeros tell two inputs or two answers apart.
func testKey(dir *archive.Entry) func(test string) string {
	seen := map[slot]string{}
	for _, file := range dir.Files() {
		test, r := classify(file.Within(dir))
		at := slot{numericKey(test), r}
		if other, taken := seen[at]; taken && other != test && r != noRole {
			return same
		}
		seen[at] = test
	}
	return numericKey
}

// findPairs sorts the files beneath dir into tests, in numeric order, and the rest.
func findPairs(dir *archive.Entry) (pairs []pair, ignored []Ignored) {
	ignore := func(file *archive.Entry, en, zh string, args ...any) {
		ignored = append(ignored, Ignored{file.Path, phrase.New(en, zh, args...)})
	}
	slots, names := map[slot]*archive.Entry{}, map[*archive.Entry]string{}
	var order []slot
	named, key := false, testKey(dir)
	for _, file := range dir.Files() {
		test, r := classify(file.Within(dir))
		switch at := (slot{key(test), r}); {
		case r == noRole && isArchive(file):
			ignore(file, "it is an archive among tests; upload it by itself", "它是混在测试中的压缩包，请单独上传")
		case r == noRole:
			ignore(file, "its name is not that of an input or an answer", "文件名既不像输入，也不像答案")
		case slots[at] != nil:
			ignore(file, "%s has the same place in the same test", "%s 已是同一测试的同类文件", slots[at].Path)
		default:
			slots[at], names[file], order, named = file, test, append(order, at), named || r == inputRole
		}
	}
	for _, at := range order {
		input, answer := cmp.Or(slots[slot{at.test, inputRole}], slots[slot{at.test, bareRole}]), slots[slot{at.test, answerRole}]
		switch file := slots[at]; {
		case at.role == bareRole && (file != input || named && answer == nil):
			ignore(file, "its name is not that of an input or an answer", "文件名既不像输入，也不像答案")
		case input == nil:
			ignore(file, "it is an answer with no input", "它是答案，但没有对应的输入")
		case file == input:
			pairs = append(pairs, pair{names[input], input, answer})
		}
	}
	sortNumerically(pairs)
	return pairs, ignored
}

func hasPairs(dir *archive.Entry) bool {
	pairs, _ := findPairs(dir)
	return slices.ContainsFunc(pairs, func(p pair) bool { return p.answer != nil || extension(p.input.Name) == ".in" })
}

// numericKey puts 2 before 10, by having each number follow its length. It ignores case and leading zeros.
func numericKey(name string) string {
	return digitsRun.ReplaceAllStringFunc(strings.ToLower(name), func(digits string) string {
		digits = strings.TrimLeft(digits, "0")
		return fmt.Sprintf("%04d%s", len(digits), digits)
	})
}

func sortNumerically(pairs []pair) {
	keys := make(map[string]string, len(pairs))
	for _, p := range pairs {
		keys[p.name] = numericKey(p.name)
	}
	slices.SortFunc(pairs, func(a, b pair) int {
		return cmp.Or(strings.Compare(keys[a.name], keys[b.name]), strings.Compare(a.name, b.name))
	})
}

func (d *draft) putPair(p pair) Test {
	test := Test{Name: p.name, Input: d.putData(p.input)}
	if p.answer != nil {
		test.Answer = d.putData(p.answer)
	}
	return test
}
