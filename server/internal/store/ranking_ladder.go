package store

import (
	"fmt"
	"maps"
	"strings"
)

// A board's rows lie in order in an index, but counting those before one takes as long as there are many.
// So the board is cut into stretches whose sizes are kept, and a rank is a sum of sizes plus a count within one stretch.
const (
	// stretchSize is what a new stretch holds. It is split at twice that, and joins the one before at a quarter.
	stretchSize = 256
	// foremost is the measure at which a board's first stretch starts.
	foremost = -1 << 62
)

// named holds the arguments of a statement that refers to them as @name.
type named = map[string]any

// ladder orders the rows of a table, apart for each problem and section. All of it is SQL.
type ladder struct{ table, problem, section, measure, tie string }

func scoreLadder() ladder { return ladder{"scores", "''", "period", "merit", "reached_by"} }

func timeLadder() ladder { return ladder{"bests", "problem", "language", "time_ns", "time_by"} }

func memoryLadder() ladder { return ladder{"bests", "problem", "language", "memory_kb", "memory_by"} }

func (l ladder) expand(sql string) string {
	return strings.NewReplacer(
		"{table}", l.table, "{problem}", l.problem, "{section}", l.section, "{measure}", l.measure, "{tie}", l.tie,
		"{rows}", l.table+" WHERE "+l.problem+" = @problem AND "+l.section+" = @section",
		"{board}", "problem = @problem AND ladder = '"+l.measure+"' AND section = @section",
	).Replace(sql)
}

// board is one ranking: a ladder's rows of one problem and section.
type board struct {
	ladder
	slug, name string
}

func (b board) with(more named) named {
	args := named{"problem": b.slug, "section": b.name}
	maps.Copy(args, more)
	return args
}

// rung is a place in a board's order.
type rung struct{ Measure, Tie int64 }

type stretch struct{ Measure, Tie, Size int64 }

const placeDetails = ` AS rank, own.*, users.name AS user_name, submissions.id AS submission_id, submissions.created_at AS reached_at`

const placeSources = ` own CROSS JOIN users ON users.id = own.user_id CROSS JOIN submissions ON submissions.id = own.{tie}`

// places reads a part of a board. The limit is a subquery, since SQLite would compile the statement anew for each bare one.
func places[T any](q Queries, b board, offset int64, limit int) ([]T, error) {
	return all[T](q, b.expand(`WITH start AS MATERIALIZED (
			SELECT measure, tie, @offset - through + size AS skipped
			FROM (SELECT measure, tie, size, sum(size) OVER (ORDER BY measure, tie ROWS UNBOUNDED PRECEDING) AS through FROM stretches WHERE {board})
			WHERE through > @offset LIMIT 1)
		SELECT @offset + row_number() OVER (ORDER BY own.{measure}, own.{tie})`+placeDetails+`
		FROM (SELECT * FROM {rows} AND ({measure}, {tie}) >= (+(SELECT measure FROM start), +(SELECT tie FROM start))
			ORDER BY {measure}, {tie} LIMIT (SELECT @limit) OFFSET coalesce((SELECT skipped FROM start), 0))`+placeSources+`
		ORDER BY rank`), b.with(named{"offset": offset, "limit": limit}))
}

// placeOf finds a user's row. Here and above, a unary plus strips a column's affinity, with which SQLite
// would seek by the measure alone and then scan all who share it.
func placeOf[T any](q Queries, b board, userID int64) (T, bool, error) {
	return one[T](q, b.expand(`SELECT (
			SELECT (SELECT coalesce(sum(size), 0) FROM stretches WHERE {board} AND (measure, tie) < (+start.measure, +start.tie))
				+ (SELECT count(*) FROM {rows} AND ({measure}, {tie}) >= (+start.measure, +start.tie) AND ({measure}, {tie}) <= (+own.{measure}, +own.{tie}))
			FROM stretches start WHERE {board} AND (measure, tie) <= (+own.{measure}, +own.{tie}) ORDER BY measure DESC, tie DESC LIMIT 1
		)`+placeDetails+` FROM (SELECT * FROM {rows} AND user_id = @user)`+placeSources), b.with(named{"user": userID}))
}

func (q Queries) boardSize(b board) (int64, error) {
	return single[int64](q, b.expand(`SELECT coalesce(sum(size), 0) FROM stretches WHERE {board}`), b.with(nil))
}

// resize follows rows that have just come to, or gone from, a place in a board.
func (tx Tx) resize(b board, at rung, by int64) error {
	s, found, err := one[stretch](tx.Queries, b.expand(`SELECT measure, tie, size FROM stretches
		WHERE {board} AND (measure, tie) <= (@measure, @tie) ORDER BY measure DESC, tie DESC LIMIT 1`), b.with(named{"measure": at.Measure, "tie": at.Tie}))
	if err != nil {
		return err
	}
	if !found {
		s.Measure = foremost
	}
	s.Size += by
	start := b.with(named{"measure": s.Measure, "tie": s.Tie, "skipped": stretchSize})
	if s.Size < stretchSize/4 && s.Measure != foremost {
		if err := tx.exec(b.expand(`DELETE FROM stretches WHERE {board} AND measure = @measure AND tie = @tie`), start); err != nil {
			return err
		}
		return tx.resize(b, at, s.Size)
	}
	if s.Size >= 2*stretchSize {
		rest, err := single[stretch](tx.Queries, b.expand(`SELECT {measure} AS measure, {tie} AS tie FROM {rows}
			AND ({measure}, {tie}) >= (@measure, @tie) ORDER BY {measure}, {tie} LIMIT 1 OFFSET (SELECT @skipped)`), start)
		if err != nil {
			return err
		}
		rest.Size, s.Size = s.Size-stretchSize, stretchSize
		if err := tx.putStretch(b, rest); err != nil {
			return err
		}
	}
	return tx.putStretch(b, s)
}

func (tx Tx) putStretch(b board, s stretch) error {
	return tx.exec(`INSERT OR REPLACE INTO stretches VALUES (?, ?, ?, ?, ?, ?)`, b.slug, b.measure, b.name, s.Measure, s.Tie, s.Size)
}

// recut makes a ladder's stretches anew after a change of many rows: those of one problem, or all if slug is empty.
func (tx Tx) recut(l ladder, slug string) error {
	stretches, args := conditions(when(`problem = ?`, slug))
	if err := tx.exec(l.expand(`DELETE FROM stretches WHERE ladder = '{measure}' AND `+stretches), args...); err != nil {
		return err
	}
	return tx.exec(l.expand(fmt.Sprintf(`INSERT INTO stretches
		SELECT slug, '{measure}', section, iif(place = 0, %[2]d, measure), iif(place = 0, 0, tie), min(%[1]d, total - place)
		FROM (SELECT {problem} AS slug, {section} AS section, {measure} AS measure, {tie} AS tie,
				row_number() OVER (board ORDER BY {measure}, {tie}) - 1 AS place, count(*) OVER board AS total
			FROM {table} WHERE %[3]s WINDOW board AS (PARTITION BY {problem}, {section}))
		WHERE place %% %[1]d = 0`, stretchSize, foremost, stretches)), args...)
}

// rewrite replaces a few rows of a table one by one, so that the stretches of its ladders can follow.
// It leaves alone those that stay as they are.
func rewrite[Row ranked](tx Tx, table string, was, now []Row) error {
	for _, row := range without(was, now) {
		key, args := row.key()
		if err := tx.exec(`DELETE FROM `+table+` WHERE `+key, args...); err != nil {
			return err
		}
		if err := tx.resizeAll(row, -1); err != nil {
			return err
		}
	}
	for _, row := range without(now, was) {
		if err := tx.insert(table, &row); err != nil {
			return err
		}
		if err := tx.resizeAll(row, 1); err != nil {
			return err
		}
	}
	return nil
}

// ranked is a row that stands on boards.
type ranked interface {
	comparable
	key() (where string, args []any)
	rungs() map[board]rung
}

func (tx Tx) resizeAll(row interface{ rungs() map[board]rung }, by int64) error {
	for b, at := range row.rungs() {
		if err := tx.resize(b, at, by); err != nil {
			return err
		}
	}
	return nil
}

func without[Row comparable](rows, others []Row) []Row {
	leftOut := make(map[Row]bool, len(others))
	for _, row := range others {
		leftOut[row] = true
	}
	var rest []Row
	for _, row := range rows {
		if !leftOut[row] {
			rest = append(rest, row)
		}
	}
	return rest
}
