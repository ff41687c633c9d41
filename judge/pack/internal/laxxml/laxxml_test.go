package laxxml

import (
	"io"
	"strings"
	"testing"
)

// FuzzText holds that any text survives either way of writing it, wherever the buffer ends.
func FuzzText(f *testing.F) {
	for _, padding := range []uint16{0, bufferSize - 14, bufferSize - 13, bufferSize - 5} {
		f.Add("a]]>b </t> &amp; <![CDATA[ \x01]", padding)
	}
	f.Fuzz(func(t *testing.T, want string, padding uint16) {
		want = strings.Repeat("x", int(padding)) + want
		for _, written := range []string{
			"\n <![CDATA[" + strings.ReplaceAll(want, "]]>", "]]]]><![CDATA[>") + "]]>\n", strings.NewReplacer("&", "&amp;", "<", "&#60;").Replace(want),
		} {
			s := New(strings.NewReader(`<!-- <u> --><T a='>'>` + written + "</t ><v/>"))
			start, _ := s.Next()
			got, err := io.ReadAll(s.Text(start))
			if next, _ := s.Next(); string(got) != want || err != nil || start.Attributes["a"] != ">" || next.Name != "v" {
				t.Errorf("got %.80q, %v, then %+v", got, err, next)
			}
		}
	})
}
