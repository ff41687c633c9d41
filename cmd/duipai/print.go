package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// inert keeps text from a solution, a package or a site from steering the terminal.
func inert(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func printJSON(cmd *cobra.Command, v any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

func printNotes(cmd *cobra.Command, name string, notes []phrase.Text) {
	for _, note := range notes {
		cmd.PrintErrln(inert(fmt.Sprintf("%s: note: %s", name, note.En)))
	}
}

func mark(ok bool) string {
	if ok {
		return "ok"
	}
	return "NO"
}
