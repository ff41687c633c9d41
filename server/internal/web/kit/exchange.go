package kit

import "strings"

// exchangeLine is a line of an interactive problem's conversation.
type exchangeLine struct {
	// Speaker is "judge" or "solution", or empty for a remark such as that the rest was cut.
	Speaker, Text string
}

func exchangeLines(transcript string) []exchangeLine {
	var lines []exchangeLine
	for line := range strings.Lines(transcript) {
		line = strings.TrimRight(line, "\r\n")
		if said, ok := strings.CutPrefix(line, "<"); ok {
			lines = append(lines, exchangeLine{"judge", strings.TrimPrefix(said, " ")})
		} else if said, ok := strings.CutPrefix(line, ">"); ok {
			lines = append(lines, exchangeLine{"solution", strings.TrimPrefix(said, " ")})
		} else if line != "" {
			lines = append(lines, exchangeLine{Text: line})
		}
	}
	return lines
}
