package check

import (
	"bytes"
	"hash/maphash"
	"math"
	"strconv"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// form is what every token must look like.
type form int

const (
	anyForm form = iota
	integerForm
	int32Form
	int64Form
	realForm
	yesNoForm
)

func (f form) fits(t *token) bool {
	fitsBits := func(size int) bool {
		_, err := strconv.ParseInt(string(t.head), 10, size)
		return err == nil
	}
	switch f {
	case integerForm:
		return t.isInteger()
	case int32Form:
		return t.isInteger() && fitsBits(32)
	case int64Form:
		return t.isInteger() && fitsBits(64)
	case realForm:
		_, isNumber := t.number()
		return isNumber
	case yesNoForm:
		return equalFold(t.head, []byte("yes")) || equalFold(t.head, []byte("no"))
	default:
		return true
	}
}

func (f form) name() phrase.Text {
	return map[form]phrase.Text{
		integerForm: phrase.New("an integer", "整数"),
		int32Form:   phrase.New("a 32-bit integer", "一个 32 位整数"),
		int64Form:   phrase.New("a 64-bit integer", "一个 64 位整数"),
		realForm:    phrase.New("a number", "一个数"),
		yesNoForm:   phrase.New("YES or NO", "“YES”或“NO”"),
	}[f]
}

func (f form) unfitAnswer(t *token) error {
	return phrase.New("line %d of the answer file has %s, which is not %s; correct it or choose another comparison",
		"答案文件第 %d 行的 %s 不是%s；请更正，或改用其他比较方式", t.line, quote(t.head), f.name())
}

// tokenRules describe a comparison of one token with one token.
type tokenRules struct {
	form form
	// single says that the answer is exactly one token.
	single    bool
	foldCase  bool
	sameSpace bool
	sameLines bool
	// tolerant compares as numbers the tokens that are numbers in the answer.
	tolerant           bool
	absolute, relative float64
}

func (r tokenRules) compare(want, got *stream) (phrase.Text, error) {
	var wanted, found token
	for count := 0; ; count++ {
		// Equal tokens need a look only if they must have a form, or may be on different lines.
		if r.form == anyForm && (!r.sameLines || want.line == got.line) {
			skipCommonTokens(want, got)
		}
		if r.sameSpace {
			wanted.read(want, true, false)
			found.read(got, true, false)
			if !wanted.equals(&found, false) {
				return phrase.New("line %d has the white space %s, but should have %s", "第 %d 行的空白为 %s，但应为 %s",
					found.line, quote(found.head), quote(wanted.head)), nil
			}
		}
		wanted.next(want, r.foldCase)
		found.next(got, r.foldCase)
		switch {
		case r.single && wanted.isEmpty() != (count > 0):
			return phrase.Text{}, phrase.New("the answer file must hold %s and nothing else; correct it or choose another comparison",
				"答案文件的内容必须恰好是%s；请更正，或改用其他比较方式", r.form.name())
		case wanted.isEmpty() && found.isEmpty():
			return phrase.Text{}, nil
		case wanted.isEmpty():
			return goesOn(found.line, quote(found.head)), nil
		case !r.form.fits(&wanted):
			return phrase.Text{}, r.form.unfitAnswer(&wanted)
		case found.isEmpty():
			return endsEarly(wanted.line, quote(wanted.head)), nil
		case !r.match(&wanted, &found):
			return tokenDifference(&wanted, &found), nil
		case r.sameLines && wanted.line != found.line:
			return phrase.New("line %d has %s, which belongs on line %d", "第 %d 行的 %s 应在第 %d 行", found.line, quote(found.head), wanted.line), nil
		}
	}
}

// skipCommonTokens is the quick way through a right output, which is mostly the answer byte for byte.
func skipCommonTokens(want, got *stream) {
	same := commonPrefix(want, got)
	n := len(same)
	for n > 0 && !isSpace(same[n-1]) {
		n--
	}
	want.skip(n)
	got.skip(n)
}

func (r tokenRules) match(wanted, found *token) bool {
	if wanted.equals(found, r.foldCase) {
		return true
	}
	if !r.tolerant {
		return false
	}
	want, isNumber := wanted.number()
	got, bothNumbers := found.number()
	return isNumber && bothNumbers && math.Abs(got-want) <= max(r.absolute, r.relative*math.Abs(want))
}

// tokenDifference shows the tokens from shortly before they part, or else they might look alike.
func tokenDifference(wanted, found *token) phrase.Text {
	if quote(wanted.head) != quote(found.head) {
		return differs(found.line, quote(wanted.head), quote(found.head))
	}
	if bytes.Equal(wanted.head, found.head) {
		return phrase.New("line %d has %s, which differs from the answer after its first %d bytes", "第 %d 行的 %s 在前 %d 个字节之后与答案不同",
			found.line, quote(found.head), keptBytes)
	}
	n := 0
	for n < min(len(wanted.head), len(found.head)) && wanted.head[n] == found.head[n] {
		n++
	}
	return lineDifference(found.line, ending(wanted.head[:n]), wanted.head[n:], found.head[n:], false)
}

// tally stands for a multiset of integers in constant memory. Its hashes are seeded
// afresh for each comparison, so no output can be made to collide with the answer.
type tally struct {
	count int
	sums  [2]uint64
}

// tallyIntegers also returns the first token that is no integer.
func tallyIntegers(s *stream, seeds [2]maphash.Seed) (sum tally, unfit *token) {
	var t token
	for t.next(s, false); !t.isEmpty(); t.next(s, false) {
		if !int64Form.fits(&t) {
			return sum, &t
		}
		sum.count++
		for i, seed := range seeds {
			sum.sums[i] += maphash.Bytes(seed, t.head)
		}
	}
	return sum, nil
}

func sameIntegers(want, got *stream) (phrase.Text, error) {
	seeds := [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}
	wanted, unfit := tallyIntegers(want, seeds)
	if unfit != nil {
		return phrase.Text{}, int64Form.unfitAnswer(unfit)
	}
	switch found, unfit := tallyIntegers(got, seeds); {
	case unfit != nil:
		return phrase.New("line %d has %s, which is not %s", "第 %d 行的 %s 不是%s", unfit.line, quote(unfit.head), int64Form.name()), nil
	case found.count != wanted.count:
		return phrase.New("the output has %d integers, but should have %d", "输出了 %d 个整数，但应为 %d 个", found.count, wanted.count), nil
	case found != wanted:
		return phrase.New("the integers are not those of the answer, in any order", "无论如何排列，输出的整数都与答案不同"), nil
	default:
		return phrase.Text{}, nil
	}
}
