package java

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

func TestOlderJDKsWordingOfABadIndex(t *testing.T) {
	for detail, want := range map[string]string{
		"String index out of range: 5": "this line uses index 5 of `s`, which is beyond its end",
		"index -1, length 3":           "this line calls `s.charAt(-1)`, but `s` has 3 elements, 0 to 2",
		"Index: 2 Size: 0":             "this line calls `s.charAt(2)`, but `s` is empty",
	} {
		message := "java.lang.StringIndexOutOfBoundsException: " + detail +
			"\n    at java.base/java.lang.String.charAt(String.java:1517)\n    at Solution.f(Solution.java:2)"
		found := explain(lang.Failure{
			File: "solution.java", Source: "\nreturn s.charAt(i);", Crashed: true, Message: message,
		})
		if len(found) != 1 || found[0].Line != 2 || found[0].Message.En != want {
			t.Errorf("%s: found %+v", detail, found)
		}
	}
}

func TestLeftOverLineIsNamedOnlyWhereTheInputShowsIt(t *testing.T) {
	const count, numbers = "n = in.nextInt(); ", "for (;;) a[i] = in.nextInt(); "
	const line = "s = in.nextLine(); use(s);"
	for _, c := range []struct {
		code, input string
		named       bool
	}{
		{count + line, "3\nabc\n", true},
		{count + numbers + line, "2\n7 8\nabc\n", true},
		{count + line, "3 abc\nd\n", false},
		{count + line, "3\n", false},
		{count + numbers + line, "2\n7 8 abc\n", false},
		{count + "in.nextLine(); " + line, "3\nabc\n", false},
		{count + "String junk = in.nextLine(); " + line, "3\nabc\n", false},
		{count + "s = in.nextLine(); if (s.isEmpty()) continue;", "3\nabc\n", false},
	} {
		if found := leftOverLine(syntax.Excerpt("Scanner in; "+c.code), c.input); (len(found) > 0) != c.named {
			t.Errorf("%s on %q: found %+v", c.code, c.input, found)
		}
	}
}
