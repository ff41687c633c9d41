package store

// PeerField is the best times or the best memory of all but one user, for a problem in a language.
type PeerField struct {
	Problem, Language string
	Except            int64
	// Memory counts in KiB. Otherwise the measure is time, in nanoseconds.
	Memory bool
}

func (f PeerField) sql() (column, from string, args []any) {
	column = "time_ns"
	if f.Memory {
		column = "memory_kb"
	}
	return column, ` FROM bests WHERE problem = ? AND language = ? AND user_id != ?`, []any{f.Problem, f.Language, f.Except}
}

// MeasureSpan runs from Least to Most, with both.
type MeasureSpan struct {
	Least int64 `json:"least"`
	Most  int64 `json:"most"`
}

// SpanOfPeers is the least span that holds a field and one more measure.
func (q Queries) SpanOfPeers(f PeerField, with int64) (MeasureSpan, error) {
	column, from, args := f.sql()
	args = append(args, with)
	span, err := single[MeasureSpan](q, `SELECT coalesce((SELECT min(`+column+`)`+from+`), ?) AS least, coalesce((SELECT max(`+column+`)`+from+`), ?) AS most`,
		append(args, args...)...)
	return MeasureSpan{Least: min(span.Least, with), Most: max(span.Most, with)}, err
}

// CountPeers counts the people in each span, all at one moment.
func (q Queries) CountPeers(f PeerField, spans []MeasureSpan) ([]int, error) {
	column, from, args := f.sql()
	return all[int](q, `SELECT (SELECT count(*)`+from+` AND `+column+` BETWEEN value ->> 'least' AND value ->> 'most') FROM json_each(?) ORDER BY key`,
		append(args, asJSON{spans})...)
}
