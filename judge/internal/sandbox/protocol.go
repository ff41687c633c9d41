package sandbox

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// These mirror init.h.
const (
	maxFDs     = 16
	maxPayload = 1 << 16
	maxStrings = 1024
)

const (
	opBuild = iota + 1
	opStart
	opWait
	opKill
)

const (
	eventNone = iota
	eventFailed
	eventExited
	eventSiblingExited
	eventNotified
)

type request struct {
	Operation                                               int64
	UID, TmpBytes, FilterBytes, Nice                        int64
	ArgCount, CgroupCount, StackBytes, FileBytes, Processes int64
	TimeoutMS, MemoryKB                                     int64
}

type reply struct {
	Event, Number                                             int64
	CPUNanoseconds, ResidentKB, PeakKB, Processes, TmpChanged int64
	Runnable                                                  int64
	Step                                                      [128]byte
}

// stepError is a failure of init, which has exited.
type stepError struct {
	step  string
	errno syscall.Errno
}

func (e *stepError) Error() string { return fmt.Sprintf("cannot %s: %v", e.step, e.errno) }
func (e *stepError) Unwrap() error { return e.errno }

// channel is the socket to one init.
type channel int

func (c channel) send(r request, filter []byte, texts []string, fds []int) error {
	r.FilterBytes = int64(len(filter))
	message, err := binary.Append(nil, binary.NativeEndian, r)
	if err != nil {
		return err
	}
	message = append(message, filter...)
	for _, text := range texts {
		if strings.ContainsRune(text, 0) {
			return fmt.Errorf("%q contains a NUL", text)
		}
		message = append(append(message, text...), 0)
	}
	if len(message) > maxPayload || len(texts) >= maxStrings || len(fds) > maxFDs {
		return errors.New("the command has too many arguments or files")
	}
	var rights []byte
	if len(fds) > 0 {
		rights = unix.UnixRights(fds...)
	}
	return uninterrupted(func() error { return unix.Sendmsg(int(c), message, rights, nil, unix.MSG_NOSIGNAL) })
}

func (c channel) receive() (r reply, fds []int, err error) {
	var message [256]byte
	var control [64]byte
	var size, controlSize int
	err = uninterrupted(func() (err error) {
		size, controlSize, _, _, err = unix.Recvmsg(int(c), message[:], control[:], unix.MSG_CMSG_CLOEXEC)
		return err
	})
	if err != nil {
		return r, nil, fmt.Errorf("listening to init: %w", err)
	}
	if _, err := binary.Decode(message[:size], binary.NativeEndian, &r); err != nil {
		return r, nil, errors.New("the sandbox's init has died")
	}
	if r.Event == eventFailed {
		return r, nil, &stepError{step: unix.ByteSliceToString(r.Step[:]), errno: syscall.Errno(r.Number)}
	}
	if rights, _ := unix.ParseSocketControlMessage(control[:controlSize]); len(rights) > 0 {
		fds, err = unix.ParseUnixRights(&rights[0])
	}
	return r, fds, err
}

func (c channel) ask(r request, texts []string, fds []int) (reply, error) {
	if err := c.send(r, nil, texts, fds); err != nil {
		return reply{}, fmt.Errorf("asking init: %w", err)
	}
	answer, _, err := c.receive()
	return answer, err
}

func uninterrupted(call func() error) error {
	for {
		if err := call(); !errors.Is(err, unix.EINTR) {
			return err
		}
	}
}
