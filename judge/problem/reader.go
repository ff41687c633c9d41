package problem

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

const blanks = " \t\r"

// Reader reads and validates standard input. It lets pass any blanks within a line, and empty lines
// at the end. It insists on the line breaks, since a right solution may read a line at a time.
// After its first fault it returns lower bounds, so a caller need not check each step.
type Reader struct {
	rest  string
	line  int
	fault error
}

func newReader(text string) *Reader {
	return &Reader{rest: strings.TrimRight(text, blanks+"\n"), line: 1}
}

// Fail reports a broken rule at the current line, unless there is a fault already.
func (r *Reader) Fail(reason phrase.Text) {
	if r.fault == nil {
		r.fault, r.rest = phrase.New("line %d: %s", "第 %d 行：%s", r.line, reason), ""
	}
}

// token is empty at the end of the line.
func (r *Reader) token() string {
	r.rest = strings.TrimLeft(r.rest, blanks)
	end := 0
	for end < len(r.rest) && r.rest[end] != '\n' && strings.IndexByte(blanks, r.rest[end]) < 0 {
		end++
	}
	token := r.rest[:end]
	r.rest = r.rest[end:]
	return token
}

// integer allows only the usual spelling, as some languages read 010 as 8.
func (r *Reader) integer(lo, hi int64) (number int64, fault phrase.Text) {
	token := r.token()
	number, err := strconv.ParseInt(token, 10, 64)
	switch {
	case token == "":
		return lo, phrase.New("is missing from this line", "应在这一行给出，但没有找到")
	case err != nil || number < lo || number > hi:
		return lo, phrase.New("is %s, but must be an integer %s", "为 %s，但必须是整数且%s",
			value.Abbreviate(strings.ToValidUTF8(token, "\uFFFD")), constraint.Between(lo, hi))
	case token != "0" && (token[0] == '+' || strings.TrimPrefix(token, "-")[0] == '0'):
		return lo, phrase.New("must be written as %d", "必须写成 %d", number)
	default:
		return number, phrase.Text{}
	}
}

// Long reads an integer from lo to hi on the current line.
func (r *Reader) Long(name string, lo, hi int64) int64 {
	number, fault := r.integer(lo, hi)
	if !fault.IsZero() {
		r.Fail(phrase.New("%s %s", "%s %s", name, fault))
	}
	return number
}

// Int is Long for a Go int.
func (r *Reader) Int(name string, lo, hi int) int { return int(r.Long(name, int64(lo), int64(hi))) }

// Ints reads count integers on the current line. A fault counts them from 1.
func (r *Reader) Ints(name string, count, lo, hi int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		number, fault := r.integer(int64(lo), int64(hi))
		if numbers[i] = int(number); !fault.IsZero() && r.fault == nil {
			r.Fail(phrase.New("%s %s", "%s %s", fmt.Sprintf("%s[%d]", name, i+1), fault))
		}
	}
	return numbers
}

// EndLine demands that the current line has nothing more, and goes on to the next.
func (r *Reader) EndLine() {
	if token := r.token(); token != "" {
		r.Fail(phrase.New("the line should end before %q", "这一行应在 %q 之前结束", value.Abbreviate(token)))
	}
	r.rest = strings.TrimPrefix(r.rest, "\n")
	r.line++
}

// More reports whether any input is left.
func (r *Reader) More() bool { return r.rest != "" }

func (r *Reader) finish() error {
	if r.More() {
		r.Fail(phrase.New("the input should have ended, but goes on with %q", "输入本应已经结束，却还有 %q", value.Abbreviate(strings.TrimSpace(r.rest))))
	}
	return r.fault
}
