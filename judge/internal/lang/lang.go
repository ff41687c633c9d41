// Package lang is the contract between the judge and a programming language.
// Each language is a folder here with a descriptor, Language, and is listed in registry.
// A language only describes files and commands; package runner runs them, always in a sandbox.
package lang

import (
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Where things are in a sandbox, besides sandbox.BoxDir and sandbox.TmpDir.
const (
	// KitDir holds what Toolchain.Kit made.
	KitDir = "/kit"
	// OutDir is where a recipe leaves what it makes.
	OutDir = sandbox.TmpDir + "/out"
	// ToolchainDir is for a toolchain that lives under someone's home.
	ToolchainDir = "/toolchain"
)

// Toolchain is a language as installed on this host.
type Toolchain struct {
	Version string
	// Fingerprint changes whenever a kit must be made anew; see Fingerprint.
	Fingerprint string
	// Advice says how to install an optional part that is missing.
	Advice phrase.Text
	// BuildMounts are seen by recipes, and RunMounts by solutions. Both see KitDir too.
	BuildMounts, RunMounts []sandbox.Mount
	// Libraries are the host's folders with the headers or modules that a source may name.
	Libraries []string
	// Kit is made once and kept on disk: precompiled headers, the driver's runtime.
	Kit Recipe
	// Build gives the recipe for a cleaned function or class, if the language has Functions.
	// What it makes is put in sandbox.BoxDir for the run. An error is shown as a compile error, by phrase.Of.
	Build func(s value.Signature, source string) (Recipe, error)
	// TidyLog, if set, rewrites what the compiler printed. It adds sentences with Explain.
	TidyLog func(log string) string
	// NoteOnLog, if set, may name the cause of a compile error, given the tidied log. The note is shown above it.
	NoteOnLog func(log string) phrase.Text
	// Launch says how to start what Build made, given the memory limit with its allowance.
	Launch func(memoryBytes int64) Launch
	// ExplainCrash, if set, looks for the runtime's last words at the end of the
	// prints, after a solution has ended with no answer.
	ExplainCrash func(prints string) (Crash, bool)
	Whole        Whole
	// Lineup is optional.
	Lineup Lineup
	// Variants are added with Instrument.
	Variants map[Instrument]Variant
}

// Recipe makes files. Its Files are put in sandbox.BoxDir, where its Steps run
// in turn; the product is what they leave in OutDir. With no Steps it is the Files.
type Recipe struct {
	Files map[string]string
	Steps [][]string
	Env   []string
	// Interpreted says that the product is the Files, and that the Steps only check them.
	// Such a check may run some of the source.
	Interpreted bool
	// Retries are for a solution's recipe. After a failure, the first whose sign is in the log is tried, once.
	Retries []Retry
}

// Freshness is how a driver gives each case fresh state.
type Freshness int

// Every driver finds the input in descriptor 3, to be read from offset 0 to its
// end, and appends its reply to descriptor 4: a Reply byte and what goes with it.
// Descriptors 1 and 2 take the solution's prints.
const (
	// NewProcess starts the driver for each case. It replies and exits with 0.
	NewProcess Freshness = iota
	// Fork starts the driver once. It writes a byte to descriptor 6 when ready.
	// For each byte on descriptor 5 it calls clone(CLONE_PARENT), and the child
	// does as under NewProcess.
	Fork
	// SameProcess starts as Fork does, but answers each byte on descriptor 5
	// itself, from fresh state. After replying it writes the byte 0 to
	// descriptor 6, or 1 to be replaced by a new process.
	SameProcess
)

// The first byte of a reply. All but ReplyAnswer are followed by text for the learner,
// which holds only a runtime's own words and marks; see Explain.
const (
	// ReplyAnswer is followed by the answer, as package wire has it.
	ReplyAnswer = 'A'
	// ReplyException carries a traceback.
	ReplyException = 'E'
	// ReplyOutOfMemory tells of an allocation that failed.
	ReplyOutOfMemory = 'M'
	// ReplyUnusable says why the result has no encoding: it has the wrong type, or more
	// than two million nodes, which is taken for a cycle.
	ReplyUnusable = 'U'
	// ReplySyntaxError counts only before the driver is ready, when it has seen no input.
	ReplySyntaxError = 'S'
)

// Launch is the command that starts a driver.
type Launch struct {
	Args, Env  []string
	Freshness  Freshness
	StackBytes int64
}

// Crash is what a runtime printed as it died.
type Crash struct {
	// Offset is where that starts in the prints.
	Offset      int
	Message     string
	OutOfMemory bool
	// HeapFull says that what ran out was a heap which Launch sized to the problem's limit, without the allowance.
	HeapFull bool
}

// DeepStack is a stack that may take nearly all of the memory limit. It stops
// short, so that endless recursion is reported as a stack overflow.
func DeepStack(memoryBytes int64) int64 { return memoryBytes - memoryBytes/8 }
