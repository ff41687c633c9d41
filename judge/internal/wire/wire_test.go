package wire_test

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/valuetest"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/value"
	"pgregory.net/rapid"
)

func TestRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := valuetest.Signature(t)
		in, answer := valuetest.Case(t, s)
		if got, err := wire.DecodeInput(s, wire.EncodeInput(s, in)); err != nil || !reflect.DeepEqual(got, in) {
			t.Fatalf("the input came back as %v, %v", got, err)
		}
		if got, err := wire.DecodeAnswer(s, in, wire.EncodeAnswer(s, in, answer)); err != nil || !reflect.DeepEqual(got, answer) {
			t.Fatalf("the answer came back as %v, %v", got, err)
		}
	})
}

func TestDamagedAnswers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := valuetest.Signature(t)
		in, answer := valuetest.Case(t, s)
		data := wire.EncodeAnswer(s, in, answer)
		if _, err := wire.DecodeAnswer(s, in, append(data, 0)); err == nil {
			t.Fatal("a byte too many went unnoticed")
		}
		if len(data) == 0 {
			return
		}
		at := rapid.IntRange(0, len(data)-1).Draw(t, "at")
		if _, err := wire.DecodeAnswer(s, in, data[:at]); err == nil {
			t.Fatal("missing bytes went unnoticed")
		}
		// What still decodes has the declared type, on which checkers rely.
		data[at] = rapid.Byte().Draw(t, "byte")
		if got, err := wire.DecodeAnswer(s, in, data); err == nil && len(wire.EncodeAnswer(s, in, got)) > len(data) {
			t.Fatalf("%v is more than was sent", got)
		}
	})
}

func TestAnswersThatCannotBeTaken(t *testing.T) {
	returning := func(t value.Type) value.Signature { return value.Signature{Function: value.Function{Returns: t}} }
	huge := append(binary.LittleEndian.AppendUint32(nil, wire.MaxAnswerValues+1), make([]byte, wire.MaxAnswerValues+1)...)
	if _, err := wire.DecodeAnswer(returning(value.ArrayOf(value.Of(value.KindBool))), value.Input{}, huge); !errors.Is(err, wire.ErrTooLarge) {
		t.Errorf("too many values: %v", err)
	}
	orphan := []byte{2, 0, 0, 0, 0, 1, 7, 0, 0, 0}
	if _, err := wire.DecodeAnswer(returning(value.Of(value.KindTree)), value.Input{}, orphan); !errors.Is(err, wire.ErrMalformed) {
		t.Errorf("a node without a parent: %v", err)
	}
}

func TestTextSizeIsThatOfTheContentOrTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, []byte("1 2 3\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[value.Text]int64{{}: 0, {Content: "7\n"}: 2, {Path: path}: 6} {
		encoded := wire.EncodeInput(value.Streams(), value.Input{Args: []value.Value{text}})
		if got := wire.TextSize(encoded); got != want {
			t.Errorf("%+v has the size %d, want %d", text, got, want)
		}
	}
}
