// Package cover reports each line when it is first reached, so that nothing is lost however the run ends.
package cover

import (
	"strconv"
	"syscall"
)

const observationFD = 7

var reached [1 << 16]bool

// Reach is called before a line runs.
func Reach(line int) {
	if line < len(reached) && !reached[line] {
		report(line)
	}
}

func report(line int) {
	reached[line] = true
	syscall.Write(observationFD, []byte(`{"lines":[`+strconv.Itoa(line)+"]}\n"))
}

// Never runs a probe where only a condition can stand.
func Never(probe func()) bool {
	probe()
	return false
}
