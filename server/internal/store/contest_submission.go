package store

import "github.com/duipai-oj/duipai/judge"

// OnContestRevision is the Options of a rejudge that only a contest has asked for.
const OnContestRevision = "contest"

// ContestSubmission is a submission as its contest counts it.
type ContestSubmission struct {
	SubmissionID int64
	UserID       int64
	Problem      string
	Language     string
	CreatedAt    Instant
	// The rest is zero until it has been judged. Subtasks and MaxScore stay so on a problem that has none.
	Verdict    judge.Verdict
	Subtasks   []float64 `gorm:"serializer:json"`
	MaxScore   float64
	JudgedAt   Instant
	TestsTotal int
}

// AddContestSubmission enters a submission in a contest.
func (tx Tx) AddContestSubmission(contestID int64, s Submission, virtual bool) error {
	version, err := tx.nextContestVersion(contestID)
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO contest_submissions (submission_id, contest_id, user_id, problem, is_virtual, created_at, changed_in)
		VALUES (?, ?, ?, ?, ?, ?, ?)`, s.ID, contestID, s.UserID, s.Problem, virtual, s.CreatedAt, version)
}

// scoreInContest keeps a report as the contest's result, if the contest's Pin holds and it is on that revision.
// JE takes no verdict away.
func (tx Tx) scoreInContest(before Summary, judgementID, revision int64, report judge.Report) error {
	pin, err := tx.PinOf(before.ID)
	if err != nil || !pin.Holds || counts(report.Verdict) && revision != pin.Revision {
		return err
	}
	version, err := tx.nextContestVersion(before.ContestID)
	if err != nil {
		return err
	}
	var subtasks []float64
	for _, group := range scoreOf(report).Groups {
		subtasks = append(subtasks, group.Points)
	}
	return tx.exec(`UPDATE contest_submissions
		SET verdict = ?, subtasks = ?, max_score = ?, judgement_id = ?, judged_at = ?, changed_in = ?, rejudging = FALSE
		WHERE submission_id = ? AND (? OR verdict = '')`,
		report.Verdict, asJSON{subtasks}, scoreOf(report).MaxPoints, judgementID, tx.Now(), version,
		before.ID, counts(report.Verdict))
}

// Pin is the revision that a submission's contest has of its problem. It is zero for practice.
type Pin struct {
	Revision int64
	// Holds says that the submission may meet no other: the contest has not released it, or waits for a verdict on it.
	Holds bool
}

// PinOf returns a submission's.
func (q Queries) PinOf(submissionID int64) (Pin, error) {
	return single[Pin](q, `SELECT revision, NOT released OR rejudging OR verdict IN ('', 'JE') AS holds
		FROM contest_submissions CROSS JOIN contest_problems USING (contest_id, problem) CROSS JOIN contests ON id = contest_id
		WHERE submission_id = ?`, submissionID)
}

// AddContestRejudges queues a contest's submissions of a problem, as AddRejudges does, for the contest's revision.
func (tx Tx) AddContestRejudges(contestID int64, slug string) (int64, error) {
	err := tx.exec(`UPDATE contest_submissions SET rejudging = TRUE WHERE contest_id = ? AND problem = ?`, contestID, slug)
	if err != nil {
		return 0, err
	}
	return tx.affect(`INSERT INTO jobs (kind, priority, problem, submission_id, options)
		SELECT 'judge', ?, problem, submission_id, ? FROM contest_submissions WHERE contest_id = ? AND problem = ? ORDER BY submission_id
		ON CONFLICT DO UPDATE SET claim_token = '', attempts = 0`,
		PriorityRejudge, OnContestRevision, contestID, slug)
}

// ContestChanges lists the submissions that came or changed after a version of their contest, in no order, without the virtual ones.
func (q Queries) ContestChanges(contestID, afterVersion int64) ([]ContestSubmission, error) {
	return all[ContestSubmission](q, `SELECT * FROM contest_submissions WHERE contest_id = ? AND changed_in > ? AND NOT is_virtual`, contestID, afterVersion)
}

// ContestSubmissionsOf lists one user's, oldest first.
func (q Queries) ContestSubmissionsOf(contestID, userID int64) ([]ContestSubmission, error) {
	return all[ContestSubmission](q, `SELECT * FROM contest_submissions WHERE contest_id = ? AND user_id = ? ORDER BY submission_id`, contestID, userID)
}

// ContestRecord lists all but the virtual ones, oldest first. It alone fills Language and TestsTotal.
func (q Queries) ContestRecord(contestID int64) ([]ContestSubmission, error) {
	return all[ContestSubmission](q, `SELECT cs.*, language, tests_total FROM contest_submissions cs CROSS JOIN submissions s ON s.id = cs.submission_id
		LEFT JOIN judgements j ON j.id = judgement_id WHERE contest_id = ? AND NOT is_virtual ORDER BY cs.submission_id`, contestID)
}

// ContestLoad is what has been submitted to one problem of a contest.
type ContestLoad struct {
	Problem string
	// Waiting of the Submissions are in the queue, and on Failed the judge gave up.
	Submissions, Waiting, Failed int64
	// First and Last leave out the virtual ones, and may be zero.
	First, Last Instant
}

// ContestLoads has a row for each problem with a submission.
func (q Queries) ContestLoads(contestID int64) ([]ContestLoad, error) {
	return all[ContestLoad](q, `SELECT s.problem, count(*) AS submissions, count(jobs.id) AS waiting, count(*) FILTER (WHERE verdict = 'JE') AS failed,
			min(created_at) FILTER (WHERE NOT is_virtual) AS first, max(created_at) FILTER (WHERE NOT is_virtual) AS last
		FROM contest_submissions s LEFT JOIN jobs ON jobs.submission_id = s.submission_id AND kind = 'judge'
		WHERE contest_id = ? GROUP BY s.problem`, contestID)
}
