package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql/driver"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/server/internal/clock"
)

// Queries reads. Outside a transaction, each call sees the latest commit.
type Queries struct {
	db *gorm.DB
	// unwatched is db without its context, if that has one.
	unwatched *gorm.DB
	clock     *clock.Clock
	builtIns  builtin.Library
}

// Read returns the queries that run on the pool of readers.
func (s *Store) Read(ctx context.Context) Queries {
	return Queries{db: s.readers.orm.WithContext(ctx), unwatched: s.readers.orm, clock: s.clock, builtIns: s.writer.builtIns}
}

// Instant is a time as it is stored, in Unix milliseconds. Zero means never.
type Instant int64

// Now returns the host's time, for the queue, whose leases and retries go by timers. All else asks the store.
func Now() Instant { return Instant(time.Now().UnixMilli()) }

// InstantOf is the inverse of [Instant.Time].
func InstantOf(moment time.Time) Instant {
	if moment.IsZero() {
		return 0
	}
	return Instant(moment.UnixMilli())
}

// Add returns a later instant.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d.Milliseconds()) }

// Time returns the instant in UTC, or the zero Time for never.
func (i Instant) Time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.UnixMilli(int64(i)).UTC()
}

// Hash stands for a secret, or for an input that may be too long to index.
func Hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

// previewColumns reads only the start of an input and its answer, for a list.
const previewColumns = `substr(input, 1, 400) AS input, substr(expected, 1, 400) AS expected,
	max(length(input), length(expected)) > 400 AS cut`

type condition struct {
	sql string
	arg any
}

// when makes a condition that applies unless its argument is zero.
func when[T comparable](sql string, arg T) condition {
	var zero T
	if arg == zero {
		return condition{}
	}
	return condition{sql, arg}
}

// conditions leaves out those that do not apply, so that SQLite can choose an index for the rest.
func conditions(list ...condition) (where string, args []any) {
	where = "TRUE"
	for _, c := range list {
		if c.sql != "" {
			where, args = where+" AND "+c.sql, append(args, c.arg)
		}
	}
	return where, args
}

// all uses Find, since Scan writes out each statement with its arguments, for a log that nobody keeps.
func all[T any](q Queries, sql string, args ...any) ([]T, error) {
	rows := make([]T, 0, 1) // GORM would make room for twenty
	if err := q.db.Raw(sql, args...).Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("querying the database: %w", err)
	}
	if len(rows) == 0 {
		return nil, nil
	}
	return rows, nil
}

func one[T any](q Queries, sql string, args ...any) (row T, found bool, err error) {
	rows, err := all[T](q, sql, args...)
	if len(rows) == 0 {
		return row, false, err
	}
	return rows[0], true, nil
}

// byKey is one for a row that an index leads straight to, on the path of every request.
// Neither it nor its wait for a reader can be cancelled: watching a context takes a goroutine, which costs more than it could save.
func byKey[T any](q Queries, sql string, args ...any) (row T, found bool, err error) {
	return one[T](Queries{db: cmp.Or(q.unwatched, q.db)}, sql, args...)
}

// single is for queries that always give one row.
func single[T any](q Queries, sql string, args ...any) (T, error) {
	row, _, err := one[T](q, sql, args...)
	return row, err
}

func (tx Tx) affect(sql string, args ...any) (rows int64, err error) {
	result := tx.db.Exec(sql, args...)
	if result.Error != nil {
		return 0, fmt.Errorf("changing the database: %w", result.Error)
	}
	return result.RowsAffected, nil
}

func (tx Tx) exec(sql string, args ...any) error {
	_, err := tx.affect(sql, args...)
	return err
}

// execAll runs statements that each take the same arguments.
func (tx Tx) execAll(args []any, statements ...string) error {
	for _, statement := range statements {
		if err := tx.exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// insert sets the row's ID, if it has one.
func (tx Tx) insert(table string, row any) error {
	if err := tx.db.Table(table).Create(row).Error; err != nil {
		return fmt.Errorf("adding to %s: %w", table, err)
	}
	return nil
}

// execDirect is exec without GORM's work on the statement, for what a burst does thousands of times in the one writer.
// It returns the ID of the row last inserted.
func (tx Tx) execDirect(sql string, args ...any) (int64, error) {
	result, err := tx.db.Statement.ConnPool.ExecContext(tx.db.Statement.Context, sql, args...)
	if err != nil {
		return 0, fmt.Errorf("changing the database: %w", err)
	}
	return result.LastInsertId()
}

// document decodes the JSON that a query selects.
func document[T any](q Queries, sql string, args ...any) (decoded T, found bool, err error) {
	text, found, err := one[string](q, sql, args...)
	if !found {
		return decoded, false, err
	}
	if err := json.Unmarshal([]byte(text), &decoded); err != nil {
		return decoded, false, fmt.Errorf("decoding a stored %T: %w", decoded, err)
	}
	return decoded, true, nil
}

// mapOf decodes the one object that a query selects.
func mapOf[Key comparable, T any](q Queries, sql string, args ...any) (map[Key]T, error) {
	decoded, _, err := document[map[Key]T](q, sql, args...)
	return decoded, err
}

// asJSON is an argument that is stored as JSON.
type asJSON struct{ content any }

func (a asJSON) Value() (driver.Value, error) {
	text, err := json.Marshal(a.content)
	return string(text), err
}
