package python

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strconv"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/observe"
)

var ownFrame = regexp.MustCompile(`(?m)^  File "solution\.py", line (\d+) in `)

// addInstruments has the drivers load the collector that is named after each instrument.
func addInstruments(toolchain *lang.Toolchain) {
	toolchain.Instrument(lang.Covered, toolchain.ByEnvironment(lang.Covered))
	toolchain.Instrument(lang.Traced, toolchain.ByEnvironment(lang.Traced))
	sampled := toolchain.ByEnvironment(lang.Sampled)
	sampled.Convert = samples
	toolchain.Instrument(lang.Sampled, sampled)
}

// samples reads the stacks that faulthandler wrote.
func samples(written []byte) []byte {
	var observed bytes.Buffer
	for stack := range bytes.SplitSeq(written, []byte("Stack (most recent call first):\n")) {
		var sample observe.Sample
		for _, frame := range ownFrame.FindAllSubmatch(stack, observe.MaxFrames) {
			line, _ := strconv.Atoi(string(frame[1]))
			sample.Lines = append(sample.Lines, line)
		}
		if sample.Lines != nil {
			_ = json.NewEncoder(&observed).Encode(sample) // Integers and a buffer cannot fail.
		}
	}
	return observed.Bytes()
}
