package problem

// The folders under _solutions, each named for the verdict that its files must earn.
const (
	FiledAccepted     = "accepted"
	FiledWrongAnswer  = "wrong_answer"
	FiledTimeLimit    = "time_limit"
	FiledRuntimeError = "run_time_error"
	// FiledPartial holds solutions that earn part of the score. Each states what, in a comment line
	// such as "Expect: TLE, score 30" or "Expect: WA or TLE, score 20 to 50".
	FiledPartial = "partially_accepted"
)

// Solution is a solution filed with the problem.
type Solution struct {
	// Folder is one of the Filed constants, or another label.
	Folder string
	Name   string
	Source string
	// Files are the other files of a whole program, by name.
	Files map[string]string
	// Language is the language's id.
	Language string
	// Permitted lists the verdicts that it may earn.
	Permitted []string
	// Required, if set, lists verdicts of which some test must earn one, though another may fail first.
	Required []string
	// MinScore and MaxScore, unless MaxScore is zero, bound the score that it must earn.
	MinScore, MaxScore float64
}
