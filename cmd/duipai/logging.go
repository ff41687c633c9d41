package main

import (
	"errors"
	"log/slog"

	"github.com/spf13/cobra"
)

// logFormat is the value of --log-format.
type logFormat string

const (
	textLogs logFormat = "text"
	jsonLogs logFormat = "json"
)

func (f logFormat) MarshalText() ([]byte, error) { return []byte(f), nil }

func (f *logFormat) UnmarshalText(text []byte) error {
	if *f = logFormat(text); *f != textLogs && *f != jsonLogs {
		return errors.New("it must be text or json")
	}
	return nil
}

func (g *globals) logger(cmd *cobra.Command) *slog.Logger {
	options := &slog.HandlerOptions{Level: g.logLevel}
	if g.logFormat == jsonLogs {
		return slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), options))
	}
	return slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), options))
}

// announce tells a person something at the start. Among JSON logs it is a record, so that every line of them parses.
func (g *globals) announce(cmd *cobra.Command, what, value string) {
	if g.logFormat == jsonLogs {
		g.logger(cmd).Info(what, "value", value)
	} else {
		cmd.PrintErrln(what+":", value)
	}
}
