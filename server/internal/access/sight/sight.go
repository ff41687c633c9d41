// Package sight decides what a viewer may see of a problem and of a submission. It holds pure functions of facts.
// Packages catalog and submission gather the facts, and hand out values from which the rest has been taken.
package sight

// ProblemFacts are what decides how one viewer sees one problem. Only the viewer's own contests and
// assignments are among them, so those of other people change nothing.
type ProblemFacts struct {
	Listed bool
	// Opened says that the viewer has, or once had, a contest or an assignment that shows them the problem.
	Opened bool
	// Manages says that the viewer is its owner or an admin.
	Manages bool
	// Competing says that the viewer is in a running contest that has it, or is replaying one.
	Competing bool
	// Assigned says that it is in an assignment which is open to the viewer as a student, or was when they left.
	Assigned bool
	// TestsShown says that each such assignment shows hidden tests.
	TestsShown bool
	// DiagnosisHidden says that one of them hides diagnosis, and RepairsShown that each shows repairs.
	DiagnosisHidden, RepairsShown bool
}

// Problem is what a viewer may see of a problem. The zero one shows nothing.
type Problem struct {
	// Known covers the statement, the examples, and that the problem exists.
	Known bool
	// Help covers topics and credits, counterexamples and growth curves.
	Help Gate
	// Editorial covers its code and its attachments too.
	Editorial Gate
	// Tests covers the hidden tests, their answers, and all that a solution or a checker said on them.
	Tests Gate
	// JuryNotes covers what a checker writes for the judges, which may give any answer away.
	JuryNotes Gate
	// Shares covers the solutions that other people have chosen to share.
	Shares Gate
	// Results covers how other people have done: the leaderboard, comparisons and counts.
	Results Gate
	// Diagnosis covers findings, wherever they stand, suspect lines and traces.
	Diagnosis Gate
	// Repairs covers a proved change of the viewer's code.
	Repairs Gate
}

// OfProblem decides what a viewer may see of a problem.
func OfProblem(f ProblemFacts) Problem {
	if !f.Listed && !f.Opened && !f.Manages {
		return Problem{}
	}
	contest := shutIf(f.Competing, Contest)
	graded := f.Assigned && !f.Manages
	// Anyone can read the editorial of a listed problem by signing out.
	solutions := contest.or(shutIf(graded && !f.Listed, Homework))
	diagnosis := contest.or(shutIf(graded && f.DiagnosisHidden, Homework))
	return Problem{
		Known:     true,
		Help:      contest,
		Editorial: solutions,
		Tests:     contest.or(shutIf(graded && !f.TestsShown, Homework)),
		JuryNotes: contest.or(shutIf(graded, Homework)),
		Shares:    solutions,
		Results:   shutIf(!f.Listed && !f.Manages, Unlisted).or(contest),
		Diagnosis: diagnosis,
		Repairs:   diagnosis.or(shutIf(graded && !f.RepairsShown, Homework)),
	}
}

// Answers covers the answers to typed inputs. Unless all hidden tests are generated, a table of such answers could
// pass them. It never depends on the input, since withholding only some answers would tell which inputs are tests.
func (p Problem) Answers(testsAreGenerated bool) Gate {
	if testsAreGenerated {
		return p.Help
	}
	return p.Tests
}

// SubmissionFacts are what decides how one signed-in viewer sees one submission.
type SubmissionFacts struct {
	// Problem is about the viewer, and not the author.
	Problem    ProblemFacts
	Own, Admin bool
	// Withheld says that it was sent in a contest whose results are not public yet.
	Withheld       bool
	ManagesContest bool
	// Supervises says that it counts for an assignment of a class that the viewer teaches or assists.
	Supervises bool
}

// Submission is what a viewer may see of a submission. The zero one shows nothing.
type Submission struct {
	// Known covers the verdict, the score, and that the submission exists.
	Known bool
	// Code covers the compiler's messages and the outcome of each subtask too.
	Code Gate
	// These are as in Problem, for what the submission did.
	Help, Tests, JuryNotes, Diagnosis, Repairs Gate
}

// OfSubmission decides what a viewer may see of a submission.
func OfSubmission(f SubmissionFacts) Submission {
	problem := OfProblem(f.Problem)
	var code Gate
	switch {
	case f.Own, f.Admin, f.ManagesContest:
		code = Open
	case f.Withheld:
		return Submission{}
	case f.Supervises:
		// Staff may be competing on the problem themselves.
		code = shutIf(f.Problem.Competing, Contest)
	case f.Problem.Listed, f.Problem.Manages:
		code = Private
	default:
		return Submission{}
	}
	return Submission{
		Known:     true,
		Code:      code,
		Help:      code.or(problem.Help),
		Tests:     code.or(problem.Tests),
		JuryNotes: code.or(problem.JuryNotes),
		Diagnosis: code.or(problem.Diagnosis),
		Repairs:   code.or(problem.Repairs),
	}
}
