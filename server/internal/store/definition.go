package store

import (
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/pack"
)

// storedPackage is a stored format. A package that uses a built-in's code is kept as its changes to that built-in,
// so that a new build's data stays in step with its code wherever nobody has edited it. Any other is kept whole.
type storedPackage struct {
	Whole   *pack.Package `json:"package,omitempty"`
	BuiltIn string        `json:"built_in,omitempty"`
	Changes pack.Changes  `json:"changes,omitempty"`
}

// UseBuiltIns gives the store this build's problems. Call it while nothing else uses the store.
func (s *Store) UseBuiltIns(library builtin.Library) { s.writer.builtIns = library }

// original is nearly empty for a built-in of another build, which the loader then refuses by name.
func (q Queries) original(name string) *pack.Package {
	if found := q.builtIns.Find(name); found != nil {
		return found.Package()
	}
	return &pack.Package{Slug: name, BuiltIn: name}
}

func (q Queries) toStored(p *pack.Package) (storedPackage, error) {
	if p.BuiltIn == "" {
		return storedPackage{Whole: p}, nil
	}
	changes, err := p.ChangesTo(q.original(p.BuiltIn))
	return storedPackage{BuiltIn: p.BuiltIn, Changes: changes}, err
}

// fromStored returns the build's own package if that is what is stored.
func (q Queries) fromStored(slug string, stored storedPackage) (*pack.Package, error) {
	if stored.Whole != nil {
		return stored.Whole, nil
	}
	original := q.original(stored.BuiltIn)
	if stored.Changes == nil && slug == original.Slug {
		return original, nil
	}
	p, err := original.With(stored.Changes)
	if err != nil {
		return nil, err
	}
	p.Slug = slug
	return p, nil
}

// DefinedIn returns the revision of the definition that holds at a revision, or 0 if none does.
func (q Queries) DefinedIn(slug string, revision int64) (int64, error) {
	return single[int64](q,
		`SELECT coalesce(max(revision), 0) FROM definitions WHERE problem = ? AND revision <= ?`, slug, revision)
}

// Definition returns the package that a revision brought, or nil if it brought none. It must not be changed.
func (q Queries) Definition(slug string, definedIn int64) (*pack.Package, error) {
	stored, found, err := document[storedPackage](q,
		`SELECT content FROM definitions WHERE problem = ? AND revision = ?`, slug, definedIn)
	if !found {
		return nil, err
	}
	return q.fromStored(slug, stored)
}

// Define makes a revision of the problem that has the package's slug, and returns it.
func (tx Tx) Define(p *pack.Package) (int64, error) {
	stored, err := tx.toStored(p)
	if err != nil {
		return 0, err
	}
	revision, err := tx.nextRevision(p.Slug)
	if err != nil {
		return 0, err
	}
	return revision, tx.exec(`INSERT INTO definitions (problem, revision, content) VALUES (?, ?, ?)`,
		p.Slug, revision, asJSON{stored})
}

// ForgetFailedFreshTests drops those of a problem.
func (tx Tx) ForgetFailedFreshTests(slug string) error {
	return tx.exec(`DELETE FROM failed_fresh_tests WHERE problem = ?`, slug)
}

// FileHashes returns the hash of every file that a revision, a draft or a batch of tests refers to.
// It is one statement, so a file that moves from one of them to another is not missed.
func (q Queries) FileHashes() ([]string, error) {
	return all[string](q, `SELECT DISTINCT atom FROM
		(SELECT content FROM definitions UNION ALL SELECT content FROM drafts UNION ALL SELECT content FROM test_batches) AS holder,
		json_tree(holder.content) WHERE key = 'hash' AND type = 'text' AND atom != ''`)
}
