package sandbox

import (
	"context"
	"os"
	"syscall"
	"time"
)

// tick is how often a running box is measured, and so how far it can overshoot a limit.
const tick = 5 * time.Millisecond

// Watch says what to wait for, and within which limits.
type Watch struct {
	// CPU limits the time of all processes together.
	CPU time.Duration
	// Sleep stops a box that has been asleep for this long, and ten times as long as it has worked.
	// Waiting for a processor is not sleep, so a busy machine stops nothing.
	Sleep   time.Duration
	Outputs []Output
	// Partner, if set, gives the working time of a program that this one waits for, which counts as its own.
	Partner func() time.Duration
	// Running, if set, is told the working time so far at every tick, waits for a processor included.
	Running func(time.Duration)
	// Notifications, if set, is a pipe on which one byte ends the wait.
	Notifications *os.File
	// Siblings ends the wait at the exit of a process that the command made with
	// CLONE_PARENT. Init reaps it, so its status and time do not come from the command.
	Siblings bool
}

// Output is a buffer that commands write, with the size that it may reach.
type Output struct {
	Buffer   Buffer
	MaxBytes int64
}

// End is why a wait ended.
type End int

// After the first three, whatever else was running still runs. After a limit, nothing does.
const (
	Exited End = iota
	SiblingExited
	Notified
	CPULimit
	SleepLimit
	MemoryLimit
	OutputLimit
)

// Result holds the measurements of one wait.
type Result struct {
	End End
	// Status belongs to Exited and SiblingExited.
	Status syscall.WaitStatus
	// Notification belongs to Notified.
	Notification byte
	// CPU is what the whole box has used since the previous wait ended.
	CPU time.Duration
	// Asleep is for how much of this wait no thread wanted a processor, by a sample at each tick.
	Asleep time.Duration
	// PeakKB is the most memory that the box has ever held.
	PeakKB int64
	// Processes counts those still alive.
	Processes int
	// RefusedForks counts the threads and processes that Limits.Processes kept from starting during this wait.
	RefusedForks int64
	// CountsForks is false without cgroups, where nothing tells of those.
	CountsForks bool
	// TmpChanged says that TmpDir is not as it was made.
	TmpChanged bool
	// StillWriting says that an output was growing when a time limit was reached.
	StillWriting bool
}

type usage struct {
	cpu          time.Duration
	peakKB       int64
	outOfMemory  bool
	refusedForks int64
}

// wakefulness divides the time of a wait by what a census at each tick finds.
type wakefulness struct{ asleep, runnable time.Duration }

func (w *wakefulness) add(elapsed time.Duration, isRunnable bool) {
	if isRunnable {
		w.runnable += elapsed
		return
	}
	w.asleep += min(elapsed, 2*tick) // Any more, and it was the judge that was kept waiting.
}

func (w wakefulness) hasOverslept(watch Watch, cpu time.Duration) bool {
	worked := cpu
	if watch.Partner != nil {
		worked += watch.Partner()
	}
	return w.asleep > max(watch.Sleep, 10*worked)
}

// Wait waits for the started command. Once a box has reached its memory limit,
// every later wait reports that too.
func (b *Box) Wait(ctx context.Context, watch Watch) (Result, error) {
	ask := request{Operation: opWait, TimeoutMS: tick.Milliseconds()}
	if b.cgroup == nil {
		ask.MemoryKB = b.limits.MemoryBytes >> 10
	}
	var fds []int
	if watch.Notifications != nil {
		fds = []int{int(watch.Notifications.Fd())}
	}
	sampled, before := time.Now(), b.used
	var spent wakefulness
	var written int64
	var lastWrite time.Time
	for ctx.Err() == nil {
		answer, err := b.exchange(ask, fds)
		if err != nil {
			return Result{}, err
		}
		elapsed := time.Since(sampled)
		sampled = sampled.Add(elapsed)
		spent.add(elapsed, answer.Runnable != 0)
		result := Result{
			CPU: b.used.cpu - before.cpu, Asleep: spent.asleep, PeakKB: b.used.peakKB,
			Processes: int(answer.Processes), TmpChanged: answer.TmpChanged != 0,
			RefusedForks: b.used.refusedForks - before.refusedForks, CountsForks: b.cgroup != nil,
		}
		total, flooded := measureOutputs(watch.Outputs)
		if total > written {
			written, lastWrite = total, time.Now()
		}
		if watch.Running != nil {
			watch.Running(max(result.CPU, spent.runnable))
		}
		switch {
		case flooded:
			result.End = OutputLimit
		case b.used.outOfMemory:
			result.End = MemoryLimit
		case result.CPU > watch.CPU:
			result.End = CPULimit
		case answer.Event == eventExited:
			result.End, result.Status = Exited, syscall.WaitStatus(answer.Number)
			return result, nil
		case answer.Event == eventSiblingExited && watch.Siblings:
			result.End, result.Status = SiblingExited, syscall.WaitStatus(answer.Number)
			return result, nil
		case answer.Event == eventNotified:
			result.End, result.Notification = Notified, byte(answer.Number)
			return result, nil
		case spent.hasOverslept(watch, result.CPU):
			result.End = SleepLimit
		default:
			continue
		}
		result.Processes, result.StillWriting = 0, time.Since(lastWrite) < 20*tick
		return result, b.KillAll()
	}
	return Result{}, context.Cause(ctx)
}

func measureOutputs(outputs []Output) (total int64, flooded bool) {
	for _, output := range outputs {
		size := output.Buffer.Size()
		total, flooded = total+size, flooded || size > output.MaxBytes
	}
	return total, flooded
}

// Run starts a command, waits for it, and kills whatever it leaves running.
func (b *Box) Run(ctx context.Context, command Command, watch Watch) (Result, error) {
	if err := b.Start(command); err != nil {
		return Result{}, err
	}
	return b.Finish(ctx, watch)
}

// Finish is Run for a command that has been started.
func (b *Box) Finish(ctx context.Context, watch Watch) (Result, error) {
	result, err := b.Wait(ctx, watch)
	if err == nil && result.Processes > 0 {
		result.Processes, err = 0, b.KillAll()
	}
	return result, err
}

// KillAll returns once every process in the box has gone.
func (b *Box) KillAll() error {
	_, err := b.exchange(request{Operation: opKill}, nil)
	return err
}

// exchange makes a request that ends in a census, and brings b.used up to date.
func (b *Box) exchange(r request, fds []int) (reply, error) {
	answer, err := b.init.ask(r, nil, fds)
	if err != nil {
		return reply{}, err
	}
	if b.cgroup != nil {
		b.used, err = b.cgroup.measure()
		return answer, err
	}
	b.used.cpu += time.Duration(max(0, answer.CPUNanoseconds-b.censusCPU))
	b.censusCPU = answer.CPUNanoseconds
	b.used.peakKB = max(b.used.peakKB, answer.PeakKB)
	if held := max(answer.PeakKB, answer.ResidentKB); held > b.limits.MemoryBytes>>10 {
		b.used.peakKB, b.used.outOfMemory = max(b.used.peakKB, held), true
	}
	return answer, nil
}
