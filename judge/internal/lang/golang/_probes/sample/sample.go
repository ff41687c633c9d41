// Package sample reports which lines are running. runtime/pprof would tell only as it stops, and a run may be killed.
package sample

import (
	"runtime"
	"strconv"
	"syscall"
	"time"
)

const (
	observationFD = 7
	period        = 4 * time.Millisecond
	maxFrames     = 16
)

// Start samples the frames of a file from now on. It has a result so that it can initialise a variable.
func Start(file string) bool {
	go func() {
		for due := period; ; {
			time.Sleep(period)
			if cpuTime() >= due {
				reportGoroutines(file)
				// Half a period, as the sleep is as long as a whole one only if the program had a core all the time.
				due = cpuTime() + period/2
			}
		}
	}()
	return true
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

var records []runtime.StackRecord

func reportGoroutines(file string) {
	count, fitted := runtime.GoroutineProfile(records)
	if !fitted {
		records = make([]runtime.StackRecord, 2*count)
		return
	}
	for i := range count {
		report(file, records[i].Stack())
	}
}

func report(file string, stack []uintptr) {
	var lines []byte
	frames := runtime.CallersFrames(stack)
	for count, more := 0, true; more && count < maxFrames; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if frame.Function == "runtime.gopark" {
			return // It waits.
		}
		if frame.File == file || frame.File == "./"+file {
			lines = strconv.AppendInt(append(lines, ','), int64(frame.Line), 10)
			count++
		}
	}
	if len(lines) > 0 {
		syscall.Write(observationFD, []byte(`{"lines":[`+string(lines[1:])+"]}\n"))
	}
}
