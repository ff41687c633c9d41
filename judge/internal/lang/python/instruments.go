package python

import (
	"bytes"
	"encoding/json"
	"strconv"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/observe"
)

// addInstruments has the drivers load the collector that is named after each instrument.
func addInstruments(toolchain *lang.Toolchain) {
	toolchain.Instrument(lang.Covered, toolchain.ByEnvironment(lang.Covered))
	toolchain.Instrument(lang.Traced, toolchain.ByEnvironment(lang.Traced))
	sampled := toolchain.ByEnvironment(lang.Sampled)
	sampled.Convert = samples
	toolchain.Instrument(lang.Sampled, sampled)
}

// samples reads the stacks that faulthandler wrote, after a line that says how the solution's own frames start.
func samples(written []byte) []byte {
	ownFrame, stacks, _ := bytes.Cut(written, []byte("\n"))
	var observed bytes.Buffer
	for stack := range bytes.SplitSeq(stacks, []byte("Stack (most recent call first):\n")) {
		var sample observe.Sample
		for frame := range bytes.Lines(stack) {
			rest, isOwn := bytes.CutPrefix(frame, ownFrame)
			digits, _, isWhole := bytes.Cut(rest, []byte(" in "))
			line, err := strconv.Atoi(string(digits))
			if isOwn && isWhole && err == nil && len(sample.Lines) < observe.MaxFrames {
				sample.Lines = append(sample.Lines, line)
			}
		}
		if sample.Lines != nil {
			_ = json.NewEncoder(&observed).Encode(sample) // Integers and a buffer cannot fail.
		}
	}
	return observed.Bytes()
}
