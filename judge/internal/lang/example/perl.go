// Package example is Perl, as the smallest language there can be: one for whole programs only.
// It is not shipped. Tests add it to the registry, and a new language starts as a copy of it.
package example

import (
	"embed"
	"regexp"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

//go:embed _starters
var starters embed.FS

var commands = lang.Commands{
	Program:     "perl",
	VersionFlag: "--version",
	Paths:       []string{"/usr/share/perl", "/usr/share/perl5"},
	Check:       "{program} -I. -c {main}",
	Run:         "{program} -I{out} {main}",
	// A fixed seed keeps the order of a hash, and so a verdict, the same from run to run.
	Env:         []string{"PERL_HASH_SEED=0"},
	OutOfMemory: "Out of memory",
}

// Language describes Perl.
func Language() lang.Language {
	return lang.Language{
		ID: "perl", Name: "Perl", Extension: ".pl",
		Command:        "perl",
		Notes:          phrase.New("The core modules can be used.", "可以使用核心模块。"),
		Remedy:         phrase.New("Install Perl: `sudo apt install perl`", "请安装 Perl：`sudo apt install perl`"),
		TimeFactor:     4,
		ExtraMemoryMiB: 32,
		Comment:        "#",
		// The $# of an array's last index starts no comment.
		Syntax: lang.NewSyntax(`\$#`, `#[^\n]*`, lang.DoubleQuoted, lang.SingleQuoted),
		Lexicon: lang.NewLexicon(`\b(?:use|require)\s[^;]*`,
			`and else elsif eq for foreach if last local my ne next not or our return sub unless until while`),
		SelfTest:  `my $sum = 0; $sum += $_ for split ' ', <STDIN>; print "$sum\n";`,
		Starters:  starters,
		Locate:    commands.Locate,
		Packaging: lang.Packaging{Run: `perl "$here/{main}"`, Interpreters: "perl"},

		Aliases: regexp.MustCompile(`^(pl|perl5)$`),
		Editor:  lang.Editor{Library: "chomp join keys length pop print printf push scalar shift sort split"},
		IO:      lang.IO{Prints: regexp.MustCompile(`\b(?:printf?|say)\b`)},
	}
}
