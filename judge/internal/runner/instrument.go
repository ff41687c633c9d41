package runner

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// MaxObservedBytes is what an instrument may write in one case. The run is stopped there.
const MaxObservedBytes = 24 << 20

// MissingError says that an instrument needs a tool which this host lacks, and how to get it.
type MissingError struct{ Reason phrase.Text }

// Error returns the reason in English.
func (e *MissingError) Error() string { return e.Reason.En }

func (l *Language) require(instrument lang.Instrument) error {
	installed := l.installation()
	if installed == nil {
		return nil // Compiling will say what is wrong.
	}
	if missing := installed.Variant(instrument).Missing; !missing.IsZero() {
		return &MissingError{Reason: missing}
	}
	return nil
}

func (s *Session) isInstrumented() bool { return s.program.instrument != lang.Plain }

// observing adds the descriptor of observations to the command of an instrumented program.
func (s *Session) observing(command sandbox.Command) sandbox.Command {
	if !s.isInstrumented() {
		return command
	}
	files := slices.Clone(command.Files)
	for len(files) < lang.ObservationDescriptor {
		files = append(files, s.descriptors[0])
	}
	command.Files = append(files, s.observations.File)
	return command
}

func (s *Session) forgetObservations() error {
	if !s.isInstrumented() {
		return nil
	}
	return s.observations.Reset(nil)
}

func (s *Session) observed() []byte {
	if !s.isInstrumented() {
		return nil
	}
	written := s.observations.Bytes(0, MaxObservedBytes)
	if convert := s.program.variant.Convert; convert != nil {
		return convert(written)
	}
	return written
}
