package problem

import "github.com/duipai-oj/duipai/judge/value"

// StoredTest is a test whose answer is written down. Those of a function or a class hold notation.
type StoredTest struct {
	Name          string
	Input, Answer value.Text
	Sample        bool
	// Group names its subtask, if any.
	Group string
	// Points is its worth in a group that sums. When all of a group's are zero, they share the group's equally.
	Points float64
}

// Frame is what a problem adds to every solution in one language.
type Frame struct {
	// Stub replaces the starting code.
	Stub string `json:"stub,omitempty"`
	// Before and After are put around the source.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// Files are compiled with the source, by their names.
	Files map[string]string `json:"files,omitempty"`
	// Entry, if set, is the one of Files that is started in place of the source.
	Entry string `json:"entry,omitempty"`
	// SourceName, if set, is the file name by which Entry imports the source.
	SourceName string `json:"source_name,omitempty"`
}
