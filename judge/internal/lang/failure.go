package lang

import (
	"path"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/value"
)

// Failure is a case that went wrong, for Language.Explain. All but its Signature is untrusted.
type Failure struct {
	// Source is the main file as it was compiled, with a problem's frame around it if there is one.
	Source string
	// File is that file's name, which a problem's frame may have chosen.
	File      string
	Signature value.Signature
	// UsesFiles says that the problem names files in place of standard input or output.
	UsesFiles bool
	// Crashed is false for a wrong answer and for a limit that was exceeded.
	Crashed bool
	// Message is what the learner is shown, in English: a traceback, say.
	Message string
	// Evidence is what the driver or ExplainCrash attached with Attach.
	Evidence string
	// Watched is what that instrument observed on the same input, if it was run. After a finding that
	// WantsTrace, it is what Traced observed.
	Watched []byte
	// These are the starts of the texts of the case.
	Input, Expected, Actual, Prints string
}

// IsOwn reports whether a traceback's file is the learner's.
func (f Failure) IsOwn(file string) bool {
	return strings.EqualFold(path.Base(file), path.Base(f.File))
}

// Number reads one of a traceback's, and is 0 for what is none.
func Number(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

// Length is Number, but -1 where a runtime has left the length out.
func Length(digits string) int64 {
	if digits == "" {
		return -1
	}
	return Number(digits)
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
