package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// passwordSource never takes a password from an argument, which other users of the host can see.
type passwordSource struct{ stdin bool }

func (s *passwordSource) addFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&s.stdin, "password-stdin", false, "read the password from standard input, as is done anyway when that is no terminal")
}

func (s *passwordSource) read(cmd *cobra.Command) (string, error) {
	read := func() (string, error) { return readPasswordFile(cmd.InOrStdin()) }
	if file, ok := cmd.InOrStdin().(*os.File); ok && !s.stdin && term.IsTerminal(int(file.Fd())) {
		terminal := int(file.Fd())
		if state, err := term.GetState(terminal); err == nil {
			defer func() { _ = term.Restore(terminal, state) }() // an interrupt would leave echo off
		}
		read = func() (string, error) { return askTwice(cmd, terminal) }
	}

	// A read cannot be cancelled, so an interrupt leaves it behind.
	type result struct {
		password string
		err      error
	}
	done := make(chan result, 1)
	go func() {
		password, err := read()
		done <- result{password, err}
	}()
	select {
	case r := <-done:
		return r.password, r.err
	case <-cmd.Context().Done():
		return "", errors.New("interrupted")
	}
}

// readPasswordFile takes a line however it was saved: with a BOM, as UTF-16, with any line ending or none.
func readPasswordFile(r io.Reader) (string, error) {
	const beyondAnyPassword = 64 << 10
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(r, beyondAnyPassword), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return "", fmt.Errorf("reading the password: %w", err)
	}
	if len(text) == 0 {
		return "", errors.New("standard input is empty; give the password there")
	}
	return strings.TrimRight(string(text), "\r\n"), nil
}

func askTwice(cmd *cobra.Command, terminal int) (string, error) {
	var answers [2]string
	for i, prompt := range []string{"Password: ", "Again: "} {
		cmd.PrintErr(prompt)
		typed, err := term.ReadPassword(terminal)
		cmd.PrintErrln()
		if err != nil {
			return "", fmt.Errorf("reading the password: %w", err)
		}
		answers[i] = string(typed)
	}
	if answers[0] != answers[1] {
		return "", errors.New("the two passwords differ")
	}
	return answers[0], nil
}
