package contest

import (
	"cmp"
	"context"
	"encoding/binary"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	// keptLedgers bounds the contests that are held in memory, and keptBoards the moments of one that virtual contestants are at.
	keptLedgers = 32
	keptBoards  = 16
)

// Scoreboard is shared between its viewers, so none may change it.
type Scoreboard struct {
	Rows    []Row
	Columns []Column
	// Frozen says that it hides verdicts.
	Frozen bool
	// digest changes with what is shown, and with nothing else.
	digest uint64
}

// Column counts the contestants who have solved a problem, and those who have tried it.
type Column struct {
	Label         string
	Solved, Tried int
}

// RowOf returns a user's row, or nil.
func (b Scoreboard) RowOf(userID int64) *Row {
	if at := slices.IndexFunc(b.Rows, func(row Row) bool { return row.UserID == userID }); at >= 0 {
		return &b.Rows[at]
	}
	return nil
}

// ledger follows one contest's submissions, and keeps the scoreboards of its present version.
type ledger struct {
	mu      sync.Mutex
	contest store.Contest
	slugs   []string
	// sent holds each user's submissions, oldest first, and attempts the same as scoring takes them.
	sent     map[int64][]store.ContestSubmission
	attempts map[int64][]attempt
	entrants []entrant
	boards   map[scoring]Scoreboard
}

// Scoreboard is the public one or, with unfrozen, what managers alone may see. A virtual
// contestant gets it as it stood at their own minute of the contest, with their own row in it.
func (s *Service) Scoreboard(ctx context.Context, c Contest, unfrozen bool) (Scoreboard, error) {
	if unfrozen {
		if err := c.RequireManager(); err != nil {
			return Scoreboard{}, err
		}
	}
	q := s.parts.Store.Read(ctx)
	l, held := s.ledgers.Get(c.ID)
	if !held {
		l = &ledger{sent: map[int64][]store.ContestSubmission{}}
		if other, raced, _ := s.ledgers.PeekOrAdd(c.ID, l); raced {
			l = other
		}
	}
	board, slugs, err := l.board(q, c, unfrozen)
	if err != nil || c.Virtual == nil {
		return board, err
	}
	own, err := c.ownRow(q, slugs)
	return board.with(own), err
}

func (l *ledger) board(q store.Queries, c Contest, unfrozen bool) (Scoreboard, []string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.contest.Version < c.row.Version {
		if err := l.catchUp(q, c.ID); err != nil {
			return Scoreboard{}, nil, err
		}
	}
	// The ledger may be ahead of c, and what is frozen must follow the submissions that it holds.
	rules, row := scoringOf(l.contest, len(l.slugs)), l.contest
	replaying := c.Virtual != nil && c.Competing
	elapsed := between(row.StartsAt, c.now)
	if replaying {
		elapsed = between(c.row.VirtualStartsAt, c.now)
		rules.until = elapsed.Truncate(time.Minute)
	}
	if row.FreezesAt != 0 && !unfrozen && (row.ThawedAt == 0 || replaying) {
		rules.frozenFrom = between(row.StartsAt, row.FreezesAt)
	}
	if c.Phase == Upcoming && !c.Managed {
		rules.problems, rules.until = 0, 0
	}
	board, held := l.boards[rules]
	if !held {
		if len(l.boards) >= keptBoards {
			clear(l.boards)
		}
		board = boardOf(rules.score(l.entrants), rules.problems)
		l.boards[rules] = board
	}
	board.Frozen = elapsed >= rules.frozenFrom
	return board, l.slugs, nil
}

// catchUp reads the contest first. Whatever changes meanwhile has a later version, and so is read again.
func (l *ledger) catchUp(q store.Queries, id int64) error {
	row, found, err := q.Contest(0, id)
	if !found {
		return cmp.Or(err, noSuchContest(id))
	}
	changes, err := q.ContestChanges(id, l.contest.Version)
	if err != nil {
		return err
	}
	pins, err := q.ContestProblems(id)
	if err != nil {
		return err
	}
	contestants, err := q.Contestants(id)
	if err != nil {
		return err
	}
	if slugs := slugsOf(pins); row.StartsAt != l.contest.StartsAt || !slices.Equal(slugs, l.slugs) {
		l.slugs, l.attempts = slugs, map[int64][]attempt{}
	}
	l.take(changes)
	l.contest, l.boards, l.entrants = row, map[scoring]Scoreboard{}, l.entrants[:0]
	for _, contestant := range contestants {
		id := contestant.UserID
		if l.attempts[id] == nil {
			l.attempts[id] = attemptsOf(l.sent[id], l.slugs, row.StartsAt)
		}
		l.entrants = append(l.entrants, entrant{userID: id, name: contestant.Name, attempts: l.attempts[id]})
	}
	return nil
}

func (l *ledger) take(changes []store.ContestSubmission) {
	byID := func(a, b store.ContestSubmission) int { return cmp.Compare(a.SubmissionID, b.SubmissionID) }
	for _, change := range changes {
		sent := l.sent[change.UserID]
		if at, known := slices.BinarySearchFunc(sent, change, byID); known {
			sent[at] = change
		} else {
			l.sent[change.UserID] = slices.Insert(sent, at, change)
		}
		delete(l.attempts, change.UserID)
	}
}

func between(from, to store.Instant) time.Duration { return time.Duration(to-from) * time.Millisecond }

func scoringOf(row store.Contest, problems int) scoring {
	return scoring{rules: Rules(row.Rules), problems: problems, penaltyMinutes: row.PenaltyMinutes, frozenFrom: never, until: never}
}

// attemptsOf lays one user's points side by side, so that scoring reads memory in order.
func attemptsOf(sent []store.ContestSubmission, slugs []string, start store.Instant) []attempt {
	attempts := make([]attempt, 0, len(sent))
	var count int
	for _, one := range sent {
		count += len(one.Subtasks)
	}
	points := make([]float64, 0, count)
	for _, one := range sent {
		if position := slices.Index(slugs, one.Problem); position >= 0 {
			points = append(points, one.Subtasks...)
			attempts = append(attempts, attempt{
				id: one.SubmissionID, problem: position, at: between(start, one.CreatedAt),
				verdict: one.Verdict, subtasks: points[len(points)-len(one.Subtasks):], maxScore: one.MaxScore,
			})
		}
	}
	return attempts
}

func boardOf(rows []Row, problems int) Scoreboard {
	board := Scoreboard{Rows: rows, Columns: make([]Column, problems)}
	for i := range board.Columns {
		board.Columns[i].Label = labelOf(i)
	}
	digest := fnv.New64a()
	var shown []byte
	for _, row := range rows {
		shown = binary.AppendVarint(shown[:0], row.UserID)
		for i, cell := range row.Cells {
			shown = cell.appendTo(shown)
			if cell.Solved {
				board.Columns[i].Solved++
			}
			if cell.Tries+cell.Pending > 0 {
				board.Columns[i].Tried++
			}
		}
		_, _ = digest.Write(shown) // A hash takes every write.
	}
	board.digest = digest.Sum64()
	return board
}

func (c Cell) appendTo(encoded []byte) []byte {
	for _, number := range [...]int64{int64(c.Tries), int64(c.Pending), int64(c.Minute), int64(math.Round(c.Score * 100))} {
		encoded = binary.AppendVarint(encoded, number)
	}
	return strconv.AppendBool(strconv.AppendBool(encoded, c.Solved), c.First)
}

// ownRow scores the viewer alone, with nothing frozen.
func (c Contest) ownRow(q store.Queries, slugs []string) (row Row, err error) {
	var sent []store.ContestSubmission
	if c.Joined {
		sent, err = q.ContestSubmissionsOf(c.ID, c.viewer.ID)
	}
	attempts := attemptsOf(sent, slugs, cmp.Or(c.row.VirtualStartsAt, c.row.StartsAt))
	row = scoringOf(c.row, len(slugs)).score([]entrant{{userID: c.viewer.ID, name: c.viewer.Name, attempts: attempts}})[0]
	for i := range row.Cells {
		row.Cells[i].First = false
	}
	row.Virtual = c.Virtual != nil
	return row, err
}

// with returns a copy that has a virtual row at the rank that it would have had. The others keep theirs.
// It stands in for the empty row of one who had joined the contest itself.
func (b Scoreboard) with(own Row) Scoreboard {
	b.Rows = slices.DeleteFunc(slices.Clone(b.Rows), func(row Row) bool { return row.UserID == own.UserID })
	at, _ := slices.BinarySearchFunc(b.Rows, own, func(a, b Row) int { return compareRows(&a, &b) })
	own.Rank = at + 1
	b.Rows = slices.Insert(b.Rows, at, own)
	return b
}
