package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// locale is the language in which a command reports.
type locale string

func (l *locale) UnmarshalText(text []byte) error {
	name, known := phrase.LocaleNamed(string(text))
	if !known {
		return errors.New("it must be en or zh")
	}
	*l = locale(name)
	return nil
}

func (l locale) MarshalText() ([]byte, error) { return []byte(l), nil }

func (l locale) of(text phrase.Text) string { return text.In(string(l)) }

func (l locale) say(en, zh string, args ...any) string { return l.of(phrase.New(en, zh, args...)) }

// explain keeps what is wrapped around a sentence only in English, as that has no translation.
func (l locale) explain(err error) string {
	if text, ok := errors.AsType[phrase.Text](err); ok && l == "zh" {
		return l.of(text)
	}
	return err.Error()
}

func withLocale(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().TextVar(new(locale), "locale", locale("en"), "the `language` of reports and messages: en or zh")
	return cmd
}

// localeOf is English for a command without the flag.
func localeOf(cmd *cobra.Command) locale {
	flag := cmd.Flags().Lookup("locale")
	if flag == nil {
		return "en"
	}
	return locale(flag.Value.String())
}
