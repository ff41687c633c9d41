package check

import (
	"io"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// nameNearMiss says so if a rejected output is wrong in nothing but layout or case, which is hard to see.
func (compare TextComparison) nameNearMiss(expected, actual value.Text, rejection phrase.Text) (phrase.Text, error) {
	byTokens := streamed(tokenRules{}.compare)
	other, err := byTokens.ignoringCase().reading(expected, actual)
	if err != nil || !other.IsZero() {
		return rejection, err
	}
	other, err = byTokens.reading(expected, actual)
	if err != nil || other.IsZero() {
		return phrase.New("only the layout is wrong (spaces or line breaks): %s", "只有格式不对（空格或换行）：%s", rejection), err
	}
	other, err = compare.ignoringCase().reading(expected, actual)
	if err != nil || other.IsZero() {
		return phrase.New("only the case of letters is wrong: %s", "只有字母的大小写不对：%s", rejection), err
	}
	return phrase.New("only the layout (spaces or line breaks) and the case of letters are wrong: %s",
		"只有格式（空格或换行）和字母的大小写不对：%s", rejection), nil
}

func (compare TextComparison) ignoringCase() TextComparison {
	return func(expected, actual io.Reader) (phrase.Text, error) {
		return compare(lowerCase{expected}, lowerCase{actual})
	}
}

// lowerCase changes ASCII letters alone, since output need not be UTF-8.
type lowerCase struct{ io.Reader }

func (r lowerCase) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	for i, b := range p[:n] {
		p[i] = lower(b)
	}
	return n, err
}
