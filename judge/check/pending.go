package check

// THE BODIES IN THIS FILE ARE TEMPORARY: it fixes the API while they are written.

import (
	"errors"
	"io"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// TextComparison judges a program's output. A zero rejection accepts it. An error is a failure
// to read, or a phrase.Text saying why the answer file does not suit the comparison.
type TextComparison func(expected, actual io.Reader) (rejection phrase.Text, err error)

// Text returns a stock comparison of output. The empty name is "icpc".
func Text(name string, flags []string) (TextComparison, error) {
	return nil, errors.New("not written yet")
}

// Values returns a stock comparison of a function's or a class's answer. The empty name is "exact".
func Values(name string, flags []string) (func(expected, actual value.Value) error, error) {
	return Equal, nil
}

// Choice is a stock comparison as an admin's menu shows it.
type Choice struct {
	Name        string
	Title, Help phrase.Text
	TakesFlags  bool
}

// Menu lists the comparisons of Text, or else those of Values. The default comes first.
func Menu(streams bool) []Choice { return nil }
