package laxxml

import (
	"encoding/xml"
	"io"
	"strings"
	"testing"
)

// Should encoding/xml come to read all of these, it may replace this package.
func TestReadsWhatEncodingXMLRefuses(t *testing.T) {
	for written, want := range map[string]string{
		"<![print(1)]]>":       "<![print(1)]]>",
		"<![CDATA[\xc4\xe3]]>": "\xc4\xe3",
		"<![CDATA[1 2\x1a]]>":  "1 2\x1a",
	} {
		document := "<t>" + written + "</t>"
		library := xml.NewDecoder(strings.NewReader(document))
		library.Strict = false
		if library.Decode(new(string)) == nil {
			t.Errorf("encoding/xml reads %q", document)
		}
		s := New(strings.NewReader(document))
		start, _ := s.Next()
		if got, err := io.ReadAll(s.Text(start)); string(got) != want || err != nil {
			t.Errorf("%q: got %q, %v", document, got, err)
		}
	}
}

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
