package observe

// What a collector of steps keeps to. The reader enforces the same.
const (
	// MaxSteps are shown. A collector writes one more, which shows that there were more, and then ends the process.
	MaxSteps = 1000
	// MaxItems are written of one container, and MaxValues of all kinds in one step.
	MaxItems  = 100
	MaxValues = 1000
	// MaxFrames are written of a stack, the innermost ones.
	MaxFrames = 16
	// MaxTextRunes are written of a string.
	MaxTextRunes = 200
)

// Step is one line of what lang.Traced writes: the state before a line runs.
// Each pass through a loop's header is a step.
type Step struct {
	// Frames are the solution's own, the innermost first.
	Frames []Frame `json:"frames"`
	// Depth counts all of the solution's frames, written or not.
	Depth int `json:"depth"`
	// Globals are the solution's own global or static variables.
	Globals []Variable `json:"globals"`
	// Objects are what a Value.Ref refers to. A key stays the same from step to step.
	Objects map[string]Value `json:"objects"`
	// Printed is the size of the file behind descriptor 1, after the solution's buffers were flushed.
	Printed int `json:"printed"`
	// Returned is set on a step that shows the innermost frame as it returns a value. Such steps are optional.
	Returned *Value `json:"returned"`
}

// Frame is a call in progress.
type Frame struct {
	Function string `json:"function"`
	Line     int    `json:"line"`
	// Variables are those in scope that have been declared, in their order. The receiver is "self" or "this".
	Variables []Variable `json:"variables"`
}

// Variable is also a field of a record.
type Variable struct {
	Name  string `json:"name"`
	Value Value  `json:"value"`
}

// Value has one of Text, String, Ref, Items, Entries and Fields. A node of a list or a tree, and whatever else can be
// reached in two ways, is in Step.Objects; any other container may stand in place.
type Value struct {
	// Text is a number's digits, or the language's spelling of a boolean, a character, null, or something opaque.
	Text *string `json:"text"`
	// Null marks a Text that stands for no object.
	Null bool `json:"null"`
	// String is the content of a string, unquoted.
	String *string `json:"string"`
	Ref    string  `json:"ref"`
	// Items are of an array, a list, a tuple, a set, a queue or a heap.
	Items []Value `json:"items"`
	// Entries are the keys and values of a map.
	Entries [][2]Value `json:"entries"`
	// Fields are of a struct or an object.
	Fields []Variable `json:"fields"`
	// Unordered marks Items that have no indices, as a set's.
	Unordered bool `json:"unordered"`
	// Length is the whole length of a String, Items or Entries that was cut.
	Length int `json:"length"`
	// Type is a short name, such as ListNode, vector or dict.
	Type string `json:"type"`
}
