package lang

import (
	"slices"
	"strconv"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/value"
)

// ChoiceFile tells a batch what to run. It is written before each case, and holds two little-endian
// numbers of 32 bits: the choice, and the limit on CPU time in microseconds.
const (
	ChoiceName = "duipai.choice"
	ChoiceFile = sandbox.BoxDir + "/" + ChoiceName
)

// ReplyTooSlow is for the driver of a batch, which may stop a case itself so as to outlive it.
// A case that ends by SIGPROF says the same. Such a driver may also give ReplySyntaxError for a single case.
const ReplyTooSlow = 'T'

// Lineup is how a toolchain builds many sources as one program, a batch, when each differs a little from an original.
type Lineup struct {
	// Muster takes cleaned sources, which are whole programs if the signature is that of streams.
	Muster func(s value.Signature, original string, sources []string) Roster
	// Size is the most sources in one batch.
	Size int
	// Launch, if set, replaces the plain one. A driver that outlives a case runs a whole program as it would a
	// function: descriptor 0 is the input, descriptor 1 is the reply, and the output follows ReplyAnswer there.
	Launch func(s value.Signature, memoryBytes int64) Launch
	// Grace is added to the sandbox's limit on time, for a driver that keeps to the limit in ChoiceFile.
	Grace time.Duration
}

// Roster is the sources of one lineup, each known by its index.
type Roster struct {
	// Holds is false for a source that must be compiled alone.
	Holds func(source int) bool
	// Build is asked to be cautious after errors that Blame could not pin on any member.
	Build func(members []int, cautious bool) (Batch, error)
}

// Batch is the recipe of a program that holds several sources.
type Batch struct {
	Recipe Recipe
	// Choices has the number that selects each member. If it is nil, that is the member's index.
	Choices map[int]int
	// Blame, if set, names the members that a failed build has found errors in.
	// It names none if there is an error anywhere else.
	Blame func(log string) []int
}

// WithFlags adds to the first step, which is the compiler's.
func (r Recipe) WithFlags(flags ...string) Recipe {
	if len(r.Steps) > 0 {
		r.Steps = slices.Concat([][]string{slices.Concat(r.Steps[0], flags)}, r.Steps[1:])
	}
	return r
}

// OriginalName is the original's file in a batch that keeps its sources apart. A member's is named by its index.
const OriginalName = "original"

// SeparateFiles is for a language whose driver loads each source of a batch from a file of its own.
type SeparateFiles struct {
	// Text gives the content of that file, or false for a source that the driver cannot run.
	Text func(s value.Signature, name, source string) (string, bool)
	// Build is the plain one. A batch of functions takes its SignatureFile.
	Build         func(s value.Signature, source string) (Recipe, error)
	SignatureFile string
	Steps         [][]string
}

// Muster is for Lineup.
func (f SeparateFiles) Muster(s value.Signature, original string, sources []string) Roster {
	originalText, isFit := f.Text(s, OriginalName, original)
	texts := map[int]string{}
	holds := func(source int) bool {
		if _, known := texts[source]; known || !isFit {
			return isFit
		}
		content, held := f.Text(s, strconv.Itoa(source), sources[source])
		if held {
			texts[source] = content
		}
		return held
	}
	return Roster{Holds: holds, Build: func(members []int, _ bool) (Batch, error) {
		files := map[string]string{OriginalName: originalText}
		for _, member := range members {
			files[strconv.Itoa(member)] = texts[member]
		}
		batch := Batch{Recipe: Recipe{Files: files, Steps: f.Steps}}
		if s.IsStreams() {
			return batch, nil
		}
		plain, err := f.Build(s, original)
		files[f.SignatureFile] = plain.Files[f.SignatureFile]
		return batch, err
	}}
}
