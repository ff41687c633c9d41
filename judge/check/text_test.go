package check_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// comparison takes a name followed by its flags.
func comparison(t testing.TB, spec string) check.TextComparison {
	t.Helper()
	name, flags, _ := strings.Cut(spec, " ")
	compare, err := check.Text(name, strings.Fields(flags))
	if err != nil {
		t.Fatal(err)
	}
	return compare
}

// verdict is AC, WA, or JE for an unfit answer. It must not depend on how the bytes arrive.
func verdict(t testing.TB, compare check.TextComparison, answer, output string) (string, phrase.Text) {
	t.Helper()
	rejection, err := compare(strings.NewReader(answer), strings.NewReader(output))
	again, errAgain := compare(iotest.OneByteReader(strings.NewReader(answer)), iotest.DataErrReader(iotest.HalfReader(strings.NewReader(output))))
	if again.IsZero() != rejection.IsZero() || (err == nil) != (errAgain == nil) {
		t.Fatalf("%q against %q: %q, %v at once, but %q, %v in pieces", output, answer, rejection, err, again, errAgain)
	}
	switch {
	case err != nil:
		return "JE", phrase.Of(err)
	case rejection.IsZero():
		return "AC", rejection
	case !utf8.ValidString(rejection.En+rejection.Zh) || rejection.Zh == "" || len(rejection.En) > 1000:
		t.Fatalf("%q against %q: unfit rejection %q", output, answer, rejection.En)
	}
	return "WA", rejection
}

func TestTextVerdicts(t *testing.T) {
	zeros, letters := strings.Repeat("0", 70_000), strings.Repeat("a", 70_000)
	for _, c := range []struct{ spec, answer, output, want string }{
		{"", "Yes 3\n", " yes\v\f3", "AC"},
		{"", "", "\n \n", "AC"},
		{"icpc", "É", "é", "WA"},
		{"icpc", "k", "\u212a", "WA"},
		{"icpc", "1.0", "1", "WA"},
		{"icpc", "1 2", "1", "WA"},
		{"icpc", "1", "1 \x00", "WA"},
		{"icpc", letters + "b", strings.ToUpper(letters) + "B", "AC"},
		{"icpc", letters + "b", letters + "c", "WA"},
		{"icpc", letters[:1024], letters[:1025], "WA"},
		{"icpc case_sensitive", letters + "b", letters + "B", "WA"},
		{"icpc space_change_sensitive", "a b\n", "A b\n", "AC"},
		{"icpc space_change_sensitive", "a b\n", "a b", "WA"},
		{"icpc space_change_sensitive", "a b\n", " a b\n", "WA"},
		{"icpc float_tolerance 1e-6", "0.0 x 5 .5", "-0.0 X 5. +5e-1", "AC"},
		{"icpc float_tolerance 1e9", "1.5", "nan", "WA"},
		{"icpc float_tolerance 1e9", "1.5", "inf", "WA"},
		{"icpc float_tolerance 1e9", "1.5", "1e999", "WA"},
		{"icpc float_tolerance 1e9", "16", "0x10p0", "WA"},
		{"icpc float_tolerance 1e9", "10", "1_0", "WA"},
		{"icpc float_tolerance 1e-6", "1.5", zeros + "1.5" + zeros, "AC"},
		{"icpc float_tolerance 1e-6", "-1.5", "-0." + zeros + "15e+70001", "AC"},
		{"icpc float_tolerance 1e-6", "1.5", "15" + zeros + "E-70001", "AC"},
		{"icpc float_tolerance 1e-6", "1.5", "1.5" + zeros + "x", "WA"},
		{"icpc float_tolerance 1e-6", "1.5", "1.5" + zeros + "e", "WA"},
		{"icpc float_absolute_tolerance 0.5", "100", "100.5", "AC"},
		{"icpc float_absolute_tolerance 0.5", "100", "101", "WA"},
		{"icpc float_relative_tolerance 0.5", "100", "50", "AC"},
		{"icpc float_relative_tolerance 0.5", "50", "100", "WA"},
		{"icpc float_relative_tolerance 0.5", "0", "0.1", "WA"},
		{"lines", "a b\nc\n", "a b \t\r\nc\n\n \n", "AC"},
		{"lines", "a\n\n\n", "a", "AC"},
		{"lines", "a b", "a  b", "WA"},
		{"lines", "a", "A", "WA"},
		{"lines", "a", "\na", "WA"},
		{"lines", "a\n\nb", "a", "WA"},
		{"strict", "a\n", "a\n", "AC"},
		{"strict", "a\n", "a", "WA"},
		{"strict", "a\n", "a\r\n", "WA"},
		{"wcmp", "a b", "\uFEFFa\nb\n", "AC"},
		{"wcmp", "a", "A", "WA"},
		{"lcmp", "a b\nc\n", " a  b \r\nc\n\n", "AC"},
		{"lcmp", "a b\nc\n", "a\nb c\n", "WA"},
		{"lcmp", "a\nb c\n", "a\n\nb c\n", "WA"},
		{"fcmp", "a b\nc\n", "a b\r\nc\n \n", "AC"},
		{"fcmp", "a\n", "a \n", "WA"},
		{"fcmp", "a", "a ", "WA"},
		{"ncmp", "9007199254740993 -9223372036854775808", "9007199254740993\n-9223372036854775808", "AC"},
		{"ncmp", "9007199254740993", "9007199254740992", "WA"},
		{"ncmp", "7", "07", "WA"},
		{"ncmp", "0", "-0", "WA"},
		{"ncmp", "9223372036854775808", "9223372036854775808", "JE"},
		{"uncmp", "1 2 2", "2 1 2", "AC"},
		{"uncmp", "1 2 2", "2 1 1", "WA"},
		{"uncmp", "1 4", "2 3", "WA"},
		{"uncmp", "1", "1 1", "WA"},
		{"uncmp", "1", "x", "WA"},
		{"uncmp", "x", "x", "JE"},
		{"icmp", "-5", "-5\n", "AC"},
		{"icmp", "5", "5 5", "WA"},
		{"icmp", "2147483648", "2147483648", "JE"},
		{"hcmp", "-1" + zeros, "-1" + zeros, "AC"},
		{"hcmp", "1" + zeros, "1" + zeros + "0", "WA"},
		{"hcmp", "1" + zeros + ".", "1", "JE"},
		{"yesno", "YES", "yEs", "AC"},
		{"yesno", "YES", "NO", "WA"},
		{"yesno", "YES NO", "YES NO", "JE"},
		{"yesno", "", "", "JE"},
		{"nyesno", "YES NO", "yes no", "AC"},
		{"nyesno", "YES maybe", "yes maybe", "JE"},
		{"rcmp4", "1 1000", "1.0001 1000.1", "AC"},
		{"rcmp4", "1", "1.00011", "WA"},
		{"rcmp6", "0", "-0.000001", "AC"},
		{"rcmp6", "1", "1.000002", "WA"},
		{"rcmp6", "1", "nan", "WA"},
		{"rcmp6", "nan", "nan", "JE"},
		{"rcmp9", "1", "1.000000001", "AC"},
		{"rcmp9", "1", "1.000000002", "WA"},
		{"dcmp", "1000", "1000.0009", "AC"},
		{"rcmp", "1000", "1000.0009", "WA"},
		{"acmp", "1", "1.0000014", "AC"},
		{"rncmp", "1 2", "1.00001 2", "AC"},
		{"rncmp", "1 2", "1.00002 2", "WA"},
	} {
		if got, reason := verdict(t, comparison(t, c.spec), c.answer, c.output); got != c.want {
			t.Errorf("%s: %.60q against %.60q is %s (%s), want %s", c.spec, c.output, c.answer, got, reason, c.want)
		}
	}
}

func TestRejectionsSayWhere(t *testing.T) {
	long := strings.Repeat("好", 100)
	for _, c := range []struct{ spec, answer, output, want string }{
		{"icpc", "1\n2\n3\n", "1\n2\n\n4\n", `line 4 has "4", but should have "3"`},
		{"icpc", "1\n2\n", "1\n", `the output ends too soon: line 2 should have "2"`},
		{"icpc", "1\n", "1\n\xff\n", `line 2 has "\xff", but the output should have ended`},
		{"icpc", long + "a", long + "b", `line 1 has "…好好好好好好b", but should have "…好好好好好好a"`},
		{"lines", "x\n你好\n", "x\n你妈\n", `line 2 has "你妈", but should have "你好"`},
		{"lines", "x\n", "x\n\n\ny\n", `line 4 has "y", but the output should have ended`},
		{"strict", "a\n", "a", `line 1 has "a", but should have "a\n"`},
		{"lcmp", "a b\n", "a\nb\n", `line 2 has "b", which belongs on line 1`},
	} {
		if _, got := verdict(t, comparison(t, c.spec), c.answer, c.output); got.En != c.want {
			t.Errorf("%s: got %s, want %s", c.spec, got, c.want)
		}
	}
}

func TestEveryChoiceWorks(t *testing.T) {
	for _, choice := range check.Menu(true) {
		right, wrong := "1\n", "2\n"
		if strings.Contains(choice.Name, "yesno") {
			right, wrong = "YES\n", "NO\n"
		}
		compare := comparison(t, choice.Name)
		accepted, _ := verdict(t, compare, right, right)
		rejected, _ := verdict(t, compare, right, wrong)
		if accepted != "AC" || rejected != "WA" || choice.Title.Zh == "" || choice.Help.Zh == "" {
			t.Errorf("%+v gives %s and %s", choice, accepted, rejected)
		}
		broken := errors.New("broken disk")
		if _, err := compare(strings.NewReader(right), io.MultiReader(strings.NewReader(right), iotest.ErrReader(broken))); !errors.Is(err, broken) {
			t.Errorf("%s: a failed read gives %v", choice.Name, err)
		}
	}
}

func TestUnknownNamesAndFlagsAreNamed(t *testing.T) {
	for spec, want := range map[string]string{
		"exact": "wcmp", "lines x": "takes no flags", "icpc fast": `"fast"`, "icpc float_tolerance": "needs a number",
		"icpc float_tolerance -1": `"-1"`, "icpc float_tolerance nan": `"nan"`,
	} {
		name, flags, _ := strings.Cut(spec, " ")
		_, err := check.Text(name, []string{flags})
		if text, ok := errors.AsType[phrase.Text](err); !ok || !strings.Contains(text.En, want) {
			t.Errorf("%s: got %v, want a mention of %s", spec, err, want)
		}
	}
}

// models say what each comparison means, holding everything in memory.
func models() map[string]func(answer, output string) bool {
	fields := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\n\v\f\r", r) })
	}
	upper := regexp.MustCompile(`[A-Z]`)
	fold := func(text string) string {
		return upper.ReplaceAllStringFunc(text, strings.ToLower)
	}
	lines := func(text string, tidy func(string) string) string {
		var all []string
		for line := range strings.SplitSeq(text, "\n") {
			all = append(all, tidy(line))
		}
		return strings.TrimRight(strings.Join(all, "\n"), "\n")
	}
	trim := func(line string) string { return strings.TrimRight(line, " \t\v\f\r") }
	squeeze := func(line string) string { return strings.Join(fields(line), " ") }
	decimal := regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)
	near := func(a, b string) bool {
		x, errX := strconv.ParseFloat(a, 64)
		y, errY := strconv.ParseFloat(b, 64)
		return fold(a) == fold(b) || decimal.MatchString(a) && decimal.MatchString(b) && errX == nil && errY == nil && math.Abs(x-y) <= 0.3*max(1, math.Abs(x))
	}
	return map[string]func(a, b string) bool{
		"icpc":                        func(a, b string) bool { return slices.Equal(fields(fold(a)), fields(fold(b))) },
		"icpc case_sensitive":         func(a, b string) bool { return slices.Equal(fields(a), fields(b)) },
		"icpc space_change_sensitive": func(a, b string) bool { return fold(a) == fold(b) },
		"icpc float_tolerance 0.3":    func(a, b string) bool { return slices.EqualFunc(fields(a), fields(b), near) },
		"lines":                       func(a, b string) bool { return lines(a, trim) == lines(b, trim) },
		"lcmp":                        func(a, b string) bool { return lines(a, squeeze) == lines(b, squeeze) },
		"strict":                      func(a, b string) bool { return a == b },
	}
}

func TestComparisonsAgreeWithTheirModels(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	pieces := []string{" ", " ", "\n", "\n", "\r\n", "\t", "a", "A", "1", "0", ".", "-", "e", "好", strings.Repeat("0", 1023), strings.Repeat(" ", 1023)}
	for spec, model := range models() {
		compare, accepted := comparison(t, spec), 0
		const rounds = 1500
		for range rounds {
			var parts []string
			for range r.IntN(8) {
				parts = append(parts, pieces[r.IntN(len(pieces))])
			}
			answer := strings.Join(parts, "")
			for range r.IntN(3) {
				at := r.IntN(len(parts) + 1)
				parts = slices.Replace(parts, at, min(at+r.IntN(2), len(parts)), pieces[r.IntN(len(pieces))])
			}
			output := strings.Join(parts, "")
			got, reason := verdict(t, compare, answer, output)
			if (got == "AC") != model(answer, output) {
				t.Fatalf("%s: %q against %q is %s (%s)", spec, output, answer, got, reason)
			}
			if got == "AC" {
				accepted++
			}
		}
		if accepted < rounds/10 || accepted > rounds*9/10 {
			t.Errorf("%s accepted %d of %d, which tests little", spec, accepted, rounds)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add("1.5 a\n", "1.50  A\r\n")
	all := models()
	f.Fuzz(func(t *testing.T, answer, output string) {
		for spec, model := range all {
			if got, reason := verdict(t, comparison(t, spec), answer, output); (got == "AC") != model(answer, output) && !strings.Contains(answer+output, "\uFEFF") {
				t.Errorf("%s gives %s (%s)", spec, got, reason)
			}
		}
	})
}

// repeated reads as its text many times over, without holding that.
type repeated struct {
	text string
	at   int
}

func (r *repeated) Read(into []byte) (int, error) {
	n := copy(into, r.text[r.at:])
	r.at = (r.at + n) % len(r.text)
	return n, nil
}

func repeat(text string, times int) io.Reader {
	return io.LimitReader(&repeated{text: strings.Repeat(text, 4096)}, int64(len(text)*times))
}

func TestOneHugeTokenTakesLittleMemory(t *testing.T) {
	const size = 8 << 20
	for _, spec := range []string{"icpc", "icpc float_tolerance 1", "lines", "strict", "lcmp", "fcmp", "hcmp"} {
		compare := comparison(t, spec)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		rejection, err := compare(repeat("7", size), io.MultiReader(repeat("7", size-1), strings.NewReader("8")))
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; rejection.IsZero() || err != nil || allocated > size/8 {
			t.Errorf("%s: %q, %v, after allocating %d bytes", spec, rejection, err, allocated)
		}
	}
}

func BenchmarkText(b *testing.B) {
	for i, c := range []struct{ spec, answer, output string }{
		{"icpc", "123456\n", "123456\n"},
		{"icpc", "123456\n", "123456 \n"},
		{"icpc", "1234567", "1234567"},
		{"icpc float_tolerance 1e-6", "0.333333333\n", "0.3333333\n"},
		{"lines", "123456\n", "123456\n"},
		{"lines", "123456\n", "123456 \n"},
		{"ncmp", "123456\n", "123456\n"},
	} {
		b.Run(fmt.Sprint(i, " ", c.spec), func(b *testing.B) {
			const times = 1 << 20
			compare := comparison(b, c.spec)
			b.SetBytes(int64(len(c.output) * times))
			for b.Loop() {
				if rejection, err := compare(repeat(c.answer, times), repeat(c.output, times)); !rejection.IsZero() || err != nil {
					b.Fatal(rejection, err)
				}
			}
		})
	}
}
