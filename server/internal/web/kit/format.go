package kit

import (
	"fmt"
	"html/template"
	"math"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/web/prose"
)

// functions are those that templates may call.
func (l *Locale) functions(assets *assets) template.FuncMap {
	renderer := prose.New(l.ID)
	withFiles := func(slug, source string) (template.HTML, error) { return renderer.Render(filesPath(slug), source) }
	return template.FuncMap{
		"t":         l.Translate,
		"say":       func(text phrase.Text) string { return text.In(l.ID) },
		"repeated":  l.repeated,
		"when":      when,
		"tag":       l.TagName,
		"asset":     assets.url,
		"markdown":  func(source string) (template.HTML, error) { return renderer.Render("", source) },
		"prose":     withFiles,
		"tabs":      func(entry catalog.Entry, current string) problemTabs { return problemTabs{entry, current} },
		"segment":   url.PathEscape,
		"state":     catalog.StateOf,
		"exchange":  exchangeLines,
		"score":     formatScore,
		"size":      func(n int64) string { return formatBytes(int(n)) },
		"codeSpans": codeSpans,
		"duration":  FormatDuration,
		"bytes":     formatBytes,
		"memory":    FormatMemory,
		"number":    formatNumber,
		"percent":   func(part, whole int64) string { return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole)) },
		"ordinal":   func(index int) int { return index + 1 },
	}
}

// codeSpans sets what stands in backquotes as code. Unlike Markdown it changes
// nothing else, so it suits messages that quote what someone typed.
func codeSpans(text string) template.HTML {
	var html strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "`")
		code, after, closed := strings.Cut(rest, "`")
		if !closed {
			html.WriteString(template.HTMLEscapeString(text))
			return template.HTML(html.String()) //nolint:gosec // Every part is escaped.
		}
		html.WriteString(template.HTMLEscapeString(before) + "<code>" + template.HTMLEscapeString(code) + "</code>")
		text = after
	}
}

// when is a time that the page's script shows in the reader's own zone.
func when(moment time.Time) template.HTML {
	moment = moment.UTC()
	html := `<time datetime="` + moment.Format(time.RFC3339) + `">` + moment.Format("2006-01-02 15:04 UTC") + `</time>`
	return template.HTML(html) //nolint:gosec // It holds no text of anyone's.
}

// FormatDuration keeps three figures at most, which is more than timing repeats to.
func FormatDuration(d time.Duration) string {
	switch {
	case d < time.Millisecond:
		return InUnit(float64(d)/float64(time.Millisecond), 3, "ms")
	case d < 10*time.Millisecond:
		return InUnit(float64(d)/float64(time.Millisecond), 1, "ms")
	case d < time.Second:
		return InUnit(float64(d)/float64(time.Millisecond), 0, "ms")
	}
	return InUnit(d.Seconds(), 2, "s")
}

// formatBytes writes a size in B, KiB or MiB.
func formatBytes(n int) string {
	switch {
	case n < 1<<10:
		return InUnit(float64(n), 0, "B")
	case n < 1<<20:
		return InUnit(float64(n)/(1<<10), 1, "KiB")
	}
	return InUnit(float64(n)/(1<<20), 1, "MiB")
}

// FormatMemory writes a measurement, which is in KiB.
func FormatMemory(kb int64) string { return formatBytes(int(kb << 10)) }

func formatScore(points float64) string {
	return strconv.FormatFloat(math.Round(points*100)/100, 'f', -1, 64)
}

// InUnit drops trailing zeros, and keeps the unit on the line of its amount.
func InUnit(amount float64, decimals int, unit string) string {
	text := strconv.FormatFloat(amount, 'f', decimals, 64)
	if decimals > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text + "\u00a0" + unit
}

// formatNumber groups the digits of a count in threes.
func formatNumber(count int) string {
	text := strconv.Itoa(count)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// problemTabs heads each of a problem's admin pages.
type problemTabs struct {
	catalog.Entry
	Current string
}
