package lang

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/value"
)

// Failure is a case that went wrong, for Language.Explain. All but its Signature is untrusted.
type Failure struct {
	// Source is the main file as it was compiled, with a problem's frame around it if there is one.
	Source    string
	Signature value.Signature
	// UsesFiles says that the problem names files in place of standard input or output.
	UsesFiles bool
	// Crashed is false for a wrong answer and for a limit that was exceeded.
	Crashed bool
	// Message is what the learner is shown, in English: a traceback, say.
	Message string
	// Evidence is what the driver or ExplainCrash attached with Attach.
	Evidence string
	// Watched is what that instrument observed on the same input, if it was run.
	Watched []byte
	// These are the starts of the texts of the case.
	Input, Expected, Actual, Prints string
}

// evidenceStart ends the part of a reply or of a Crash's Message that is shown.
const evidenceStart = "\x04"

// Attach adds facts for Language.Explain to a message, in a form of the language's own choice.
// A driver does so by writing the byte 4 and the facts at the end of its reply.
func Attach(message, evidence string) string { return message + evidenceStart + evidence }

// Detach undoes Attach.
func Detach(text string) (message, evidence string) {
	at := strings.LastIndex(text, evidenceStart)
	if at < 0 {
		return text, ""
	}
	return text[:at], text[at+len(evidenceStart):]
}
