package store

// AddedTest is a test that an admin added.
type AddedTest struct {
	Number        int64
	Author        string
	CreatedAt     Instant
	Input         string
	Expected      string
	InputBytes    int
	ExpectedBytes int
	Cut           bool
	Sample        bool
}

const (
	addedTestColumns = `SELECT number, sample, name AS author, t.created_at, octet_length(input) AS input_bytes, octet_length(expected) AS expected_bytes, `
	addedTestSource  = ` FROM added_tests t JOIN users ON users.id = author_id WHERE problem = ? `
)

// AddedTests returns the added tests of a revision whole.
func (q Queries) AddedTests(slug string, revision int64) ([]AddedTest, error) {
	return all[AddedTest](q, addedTestColumns+`input, expected`+addedTestSource+
		`AND added_in <= ? AND (removed_in IS NULL OR removed_in > ?) ORDER BY position`, slug, revision, revision)
}

// AddedTestPreviews returns the start of each present added test.
func (q Queries) AddedTestPreviews(slug string) ([]AddedTest, error) {
	return all[AddedTest](q, addedTestColumns+previewColumns+addedTestSource+`AND removed_in IS NULL ORDER BY position`, slug)
}

// AddedSamples returns the present added tests that are samples, whole.
func (q Queries) AddedSamples(slug string) ([]AddedTest, error) {
	return all[AddedTest](q, addedTestColumns+`input, expected`+addedTestSource+`AND sample AND removed_in IS NULL ORDER BY position`, slug)
}

// ArrangeTests makes a revision in which the present added tests have this order, and these values of Sample.
func (tx Tx) ArrangeTests(slug string, tests []AddedTest) error {
	_, err := tx.nextRevision(slug)
	for i := 0; err == nil && i < len(tests); i++ {
		err = tx.exec(`UPDATE added_tests SET position = ?, sample = ? WHERE problem = ? AND number = ? AND removed_in IS NULL`,
			i+1, tests[i].Sample, slug, tests[i].Number)
	}
	return err
}

// AddedTest finds a present added test.
func (q Queries) AddedTest(slug string, number int64) (AddedTest, bool, error) {
	return one[AddedTest](q, addedTestColumns+`input, expected`+addedTestSource+`AND number = ? AND removed_in IS NULL`, slug, number)
}

// AddedTestsChangedAfter returns the start of each present added test that was added or edited after a revision.
func (q Queries) AddedTestsChangedAfter(slug string, revision int64) ([]AddedTest, error) {
	return all[AddedTest](q, addedTestColumns+previewColumns+addedTestSource+
		`AND removed_in IS NULL AND added_in > ?`, slug, revision)
}

// AddedTestWith finds the present added test that has an input.
func (q Queries) AddedTestWith(slug, input string) (number int64, found bool, err error) {
	return one[int64](q, `SELECT number FROM added_tests WHERE problem = ? AND input_hash = ? AND removed_in IS NULL`, slug, Hash(input))
}

// AddedHashes maps the hash of each present added test's input to its number.
func (q Queries) AddedHashes(slug string) (map[string]int64, error) {
	type test struct {
		InputHash string
		Number    int64
	}
	rows, err := all[test](q, `SELECT input_hash, number FROM added_tests WHERE problem = ? AND removed_in IS NULL`, slug)
	numbers := make(map[string]int64, len(rows))
	for _, row := range rows {
		numbers[row.InputHash] = row.Number
	}
	return numbers, err
}

// AddedBytes is the size of a problem's present added tests.
func (q Queries) AddedBytes(slug string) (int64, error) {
	return single[int64](q, `SELECT coalesce(sum(octet_length(input) + octet_length(expected)), 0)
		FROM added_tests WHERE problem = ? AND removed_in IS NULL`, slug)
}

// NextTestNumber returns a number that none of a problem's added tests has had.
func (q Queries) NextTestNumber(slug string) (int64, error) {
	return single[int64](q, `SELECT coalesce(max(number), 0) + 1 FROM added_tests WHERE problem = ?`, slug)
}

// RemoveTest makes a revision without the test of that number, and returns it.
func (tx Tx) RemoveTest(slug string, number int64) (revision int64, err error) {
	if revision, err = tx.nextRevision(slug); err != nil {
		return 0, err
	}
	return revision, tx.retireTest(slug, number, revision)
}

// RemoveTests makes one revision without the tests of those numbers.
func (tx Tx) RemoveTests(slug string, numbers []int64) error {
	revision, err := tx.nextRevision(slug)
	for i := 0; err == nil && i < len(numbers); i++ {
		err = tx.retireTest(slug, numbers[i], revision)
	}
	return err
}

func (tx Tx) retireTest(slug string, number, revision int64) error {
	return tx.exec(`UPDATE added_tests SET removed_in = ? WHERE problem = ? AND number = ? AND removed_in IS NULL`, revision, slug, number)
}

// AddTests makes one revision with more tests, of which it reads Input, Expected and Sample.
func (tx Tx) AddTests(slug string, authorID int64, tests []AddedTest) error {
	number, err := tx.NextTestNumber(slug)
	if err != nil {
		return err
	}
	revision, err := tx.nextRevision(slug)
	for i := 0; err == nil && i < len(tests); i++ {
		test := tests[i]
		test.Number = number + int64(i)
		err = tx.insertTest(slug, revision, authorID, test)
	}
	return err
}

// PutTest makes a revision in which the test of that number is the given one.
func (tx Tx) PutTest(slug string, number, authorID int64, input, expected string) error {
	revision, err := tx.RemoveTest(slug, number)
	if err != nil {
		return err
	}
	return tx.insertTest(slug, revision, authorID, AddedTest{Number: number, Input: input, Expected: expected})
}

// AnsweredByReference lists the numbers of the present added tests that came when their problem had a reference.
// The answer that is kept is then always the reference's.
func (q Queries) AnsweredByReference(slug string) ([]int64, error) {
	return all[int64](q, `SELECT number FROM added_tests t WHERE problem = ? AND removed_in IS NULL AND (
		SELECT coalesce(content -> '$.built_in', content -> '$.package.reference') FROM definitions d
		WHERE d.problem = t.problem AND d.revision <= t.added_in ORDER BY d.revision DESC LIMIT 1) IS NOT NULL`, slug)
}

// RenewAnswer gives an added test an answer from the newest revision on, unless it has that answer already.
func (tx Tx) RenewAnswer(slug string, number, revision int64, expected string) error {
	old, found, err := tx.AddedTest(slug, number)
	if !found || old.Expected == expected {
		return err
	}
	if err := tx.retireTest(slug, number, revision); err != nil {
		return err
	}
	authorID, err := single[int64](tx.Queries,
		`SELECT author_id FROM added_tests WHERE problem = ? AND number = ? AND removed_in = ?`, slug, number, revision)
	if err != nil {
		return err
	}
	return tx.insertTest(slug, revision, authorID, AddedTest{Number: number, Input: old.Input, Expected: expected})
}

// insertTest keeps the position and the mark of the test that this revision replaces. A new number is beyond every position.
func (tx Tx) insertTest(slug string, revision, authorID int64, t AddedTest) error {
	return tx.exec(`INSERT INTO added_tests (problem, number, added_in, author_id, created_at, input_hash, input, expected, position, sample)
		SELECT ?, ?, ?, ?, ?, ?, ?, ?, coalesce(max(position), ?), coalesce(max(sample), ?)
		FROM added_tests WHERE problem = ? AND number = ? AND removed_in = ?`,
		slug, t.Number, revision, authorID, tx.Now(), Hash(t.Input), t.Input, t.Expected, t.Number, t.Sample, slug, t.Number, revision)
}
