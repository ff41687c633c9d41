package kit

import (
	"strings"
	"testing"
	"time"
)

func TestFormats(t *testing.T) {
	for _, c := range [][2]string{
		{FormatDuration(0), "0 ms"},
		{FormatDuration(time.Microsecond), "0.001 ms"},
		{FormatDuration(2340 * time.Microsecond), "2.3 ms"},
		{FormatDuration(100 * time.Millisecond), "100 ms"},
		{FormatDuration(10 * time.Second), "10 s"},
		{formatBytes(100), "100 B"},
		{formatBytes(256 << 10), "256 KiB"},
		{formatBytes(3 << 19), "1.5 MiB"},
		{formatNumber(100), "100"},
		{formatNumber(1234567), "1,234,567"},
		{string(codeSpans("run `a <b>` *now* `")), "run <code>a &lt;b&gt;</code> *now* `"},
	} {
		if got := strings.ReplaceAll(c[0], "\u00a0", " "); got != c[1] {
			t.Errorf("got %q, want %q", got, c[1])
		}
	}
}

func TestLocalPath(t *testing.T) {
	for _, local := range []string{"/", "/problems/sum?submission=3", "/problems?q=//a"} {
		if got := LocalPath(local); got != local {
			t.Errorf("%q became %q", local, got)
		}
	}
	for _, foreign := range []string{
		"", "example.invalid", "https://example.invalid", "//example.invalid", `/\example.invalid`, "/\t/example.invalid", "/\r\nX: y", " //example.invalid", "javascript:alert(1)",
	} {
		if got := LocalPath(foreign); got != "/problems" {
			t.Errorf("%q became %q", foreign, got)
		}
	}
}
