// Package markup writes Markdown, and makes safe Markdown of other people's HTML.
package markup

import (
	"regexp"
	"strings"
)

var (
	escaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", "&lt;", ">", "&gt;",
		"&", "&amp;", "$", `\$`, "#", `\#`, "|", `\|`, "~", `\~`, "`", "\\`")
	listMarker = regexp.MustCompile(`^(\d*)([-+=]|\b[.)](?:\s|$))`)
)

// Escape makes text stand for itself within a line.
func Escape(text string) string { return escaper.Replace(text) }

// Line keeps escaped text that starts a line from being taken for a list or a heading's underline.
func Line(text string) string {
	if m := listMarker.FindStringSubmatch(text); m != nil && (m[1] == "") == strings.ContainsAny(m[2], "-+=") {
		return m[1] + `\` + text[len(m[1]):]
	}
	return text
}

func backticks(code string, least int) string {
	longest, run := least-1, 0
	for _, c := range []byte(code) {
		if run++; c != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return strings.Repeat("`", longest+1)
}

// Fence makes a block of code.
func Fence(code string) string {
	fence := backticks(code, 3)
	return fence + "\n" + strings.Trim(code, "\n") + "\n" + fence
}

// Code makes a span of code.
func Code(code string) string {
	if code == "" {
		return ""
	}
	fence := backticks(code, 1)
	if len(fence) > 1 {
		code = " " + code + " "
	}
	return fence + code + fence
}

// Paragraphs joins those that are not blank.
func Paragraphs(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part = strings.TrimSpace(part); part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, "\n\n")
}

// Section puts a heading over a body, unless that is blank.
func Section(heading, body string) string {
	if strings.TrimSpace(body) == "" {
		return ""
	}
	return Paragraphs("## "+heading, body)
}
