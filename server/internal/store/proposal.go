package store

import "github.com/duipai-oj/duipai/judge"

// Proposal is an input that may become a test.
type Proposal struct {
	ID           int64
	Problem      string
	Source       string
	State        string
	UserID       int64
	SubmissionID int64
	CreatedAt    Instant
	Input        string
	Expected     string
	UserName     string
	Cut          bool
}

// ProposalFilter narrows a list or a count. Zero fields match all.
type ProposalFilter struct {
	Problem, State, Source string
	UserID                 int64
	// Before is the id below which a list starts.
	Before int64
}

func (f ProposalFilter) conditions() (where string, args []any) {
	return conditions(when(`problem = ?`, f.Problem), when(`state = ?`, f.State), when(`source = ?`, f.Source),
		when(`user_id = ?`, f.UserID), when(`p.id < ?`, f.Before))
}

const (
	proposalColumns = `SELECT p.id, problem, source, state, user_id, submission_id, p.created_at, name AS user_name, `
	proposalSource  = ` FROM proposals p CROSS JOIN users ON users.id = user_id WHERE `
)

// Proposal finds a proposal whole.
func (q Queries) Proposal(id int64) (Proposal, bool, error) {
	return one[Proposal](q, proposalColumns+`input, expected`+proposalSource+`p.id = ?`, id)
}

// Proposals lists the start of each proposal, newest first.
func (q Queries) Proposals(filter ProposalFilter, limit int) ([]Proposal, error) {
	where, args := filter.conditions()
	return all[Proposal](q, proposalColumns+previewColumns+proposalSource+where+` ORDER BY p.id DESC LIMIT ?`, append(args, limit)...)
}

// OpenProposals returns a problem's open proposals whole.
func (q Queries) OpenProposals(slug string) ([]Proposal, error) {
	return all[Proposal](q, proposalColumns+`input, expected`+proposalSource+`state = 'open' AND problem = ?`, slug)
}

// CountProposals counts proposals by problem.
func (q Queries) CountProposals(filter ProposalFilter) (map[string]int64, error) {
	where, args := filter.conditions()
	return mapOf[string, int64](q, `SELECT json_group_object(problem, total) FROM
		(SELECT problem, count(*) AS total FROM proposals p WHERE `+where+` GROUP BY problem)`, args...)
}

// AddProposal adds nothing if the input has been proposed before.
func (tx Tx) AddProposal(p Proposal) (id int64, added bool, err error) {
	return one[int64](tx.Queries, `INSERT INTO proposals (problem, source, state, user_id, submission_id, created_at, input_hash, input, expected)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id`,
		p.Problem, p.Source, p.State, p.UserID, p.SubmissionID, tx.Now(), Hash(p.Input), p.Input, p.Expected)
}

// CloseProposal records a decision, and drops the preview with what is left of its work.
func (tx Tx) CloseProposal(id int64, state string) error {
	if err := tx.exec(`UPDATE proposals SET state = ? WHERE id = ?`, state, id); err != nil {
		return err
	}
	return tx.forgetTrials(id)
}

// RenewProposal gives a proposal its answer by a new revision, and has its preview start again.
func (tx Tx) RenewProposal(id int64, expected string) error {
	if err := tx.exec(`UPDATE proposals SET expected = ? WHERE id = ?`, expected, id); err != nil {
		return err
	}
	return tx.forgetTrials(id)
}

func (tx Tx) forgetTrials(id int64) error {
	if err := tx.exec(`DELETE FROM jobs WHERE proposal_id > 0 AND proposal_id = ?`, id); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM trials WHERE proposal_id = ?`, id)
}

// acceptedWithTrials joins a problem's accepted submissions to how each fared on a proposal.
const acceptedWithTrials = ` FROM judgements j LEFT JOIN trials t ON t.proposal_id = ? AND t.submission_id = j.submission_id `

const isAcceptedFor = ` j.is_current AND j.verdict = 'AC' AND j.problem = ? `

// AddTrialJobs queues a trial for each accepted submission that has had none.
func (tx Tx) AddTrialJobs(p Proposal) error {
	return tx.exec(`INSERT INTO jobs (kind, priority, problem, submission_id, proposal_id)
		SELECT 'try', ?, j.problem, j.submission_id, ?`+acceptedWithTrials+`WHERE`+isAcceptedFor+`AND t.verdict IS NULL
		ON CONFLICT DO NOTHING`, PriorityPreview, p.ID, p.ID, p.Problem)
}

// HasTrialJobs reports whether any of a proposal's trials is still to come.
func (q Queries) HasTrialJobs(proposalID int64) (bool, error) {
	return single[bool](q, `SELECT EXISTS (SELECT 1 FROM jobs WHERE proposal_id > 0 AND proposal_id = ?)`, proposalID)
}

// AddTrial records how a submission fared on a proposal.
func (tx Tx) AddTrial(proposalID, submissionID int64, verdict judge.Verdict) error {
	return tx.exec(`INSERT OR REPLACE INTO trials (proposal_id, submission_id, verdict) VALUES (?, ?, ?)`, proposalID, submissionID, verdict)
}

// TrialCounts sums up a preview. Unjudged counts the trials that ended in JE.
type TrialCounts struct{ Total, Tried, Changed, Unjudged int64 }

// TrialCounts counts over the submissions that are accepted now.
func (q Queries) TrialCounts(p Proposal) (TrialCounts, error) {
	return single[TrialCounts](q, `SELECT count(*) AS total, count(t.verdict) AS tried,
		count(*) FILTER (WHERE t.verdict NOT IN ('AC', 'JE')) AS changed, count(*) FILTER (WHERE t.verdict = 'JE') AS unjudged`+
		acceptedWithTrials+`WHERE`+isAcceptedFor, p.ID, p.Problem)
}

// FailedTrial is an accepted submission that failed on a proposal.
type FailedTrial struct {
	SubmissionID int64         `json:"submission"`
	User         string        `json:"user"`
	Language     string        `json:"language"`
	Verdict      judge.Verdict `json:"new_verdict" doc:"What this accepted submission would get."`
	LosesSolve   bool          `json:"loses_solve" doc:"None of the user's accepted submissions would remain."`
}

// FailedTrials lists them, oldest first.
func (q Queries) FailedTrials(p Proposal, limit int) ([]FailedTrial, error) {
	return all[FailedTrial](q, `SELECT submission_id, name AS user, language, verdict, loses_solve FROM (
			SELECT j.submission_id, t.verdict,
				coalesce(min(coalesce(t.verdict, 'AC') NOT IN ('AC', 'JE')) FILTER (WHERE j.solved)
					OVER (PARTITION BY j.user_id), FALSE) AS loses_solve`+
		acceptedWithTrials+`WHERE`+isAcceptedFor+`)
		JOIN submissions ON submissions.id = submission_id JOIN users ON users.id = user_id
		WHERE verdict NOT IN ('AC', 'JE') ORDER BY submission_id LIMIT ?`, p.ID, p.Problem, limit)
}

// StressTarget is an accepted submission with the number of rounds that it has had.
type StressTarget struct {
	JudgementID  int64
	SubmissionID int64
	StressRounds int
}

// NextStressTarget finds the newest of the accepted submissions that have had the fewest rounds, if those are below a bound.
func (q Queries) NextStressTarget(maxRounds int) (StressTarget, bool, error) {
	return one[StressTarget](q, `SELECT id AS judgement_id, submission_id, stress_rounds FROM judgements
		WHERE is_current AND verdict = 'AC' AND NOT withheld AND revision > 0 AND stress_rounds < ? ORDER BY stress_rounds, submission_id DESC LIMIT 1`, maxRounds)
}

// SetStressRounds records target.StressRounds.
func (tx Tx) SetStressRounds(target StressTarget) error {
	return tx.exec(`UPDATE judgements SET stress_rounds = ? WHERE id = ?`, target.StressRounds, target.JudgementID)
}
