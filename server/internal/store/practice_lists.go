package store

import "github.com/duipai-oj/duipai/judge/phrase"

// StudyList is an ordered choice of problems.
type StudyList struct {
	ID          string         `json:"id"`
	Title       phrase.Text    `json:"title"`
	Description phrase.Text    `json:"description"`
	Chapters    []StudyChapter `json:"chapters"`
}

// StudyChapter is a part of a list. Its title may be empty.
type StudyChapter struct {
	Title    phrase.Text `json:"title"`
	Problems []string    `json:"problems"`
}

// StudyLists returns the lists that admins made, the oldest first.
func (q Queries) StudyLists() ([]StudyList, error) {
	lists, _, err := document[[]StudyList](q, `SELECT json_group_array(json(content) ORDER BY position) FROM study_lists`)
	return lists, err
}

// PutStudyList adds a list, or replaces it in its place.
func (tx Tx) PutStudyList(list StudyList) error {
	return tx.exec(`INSERT INTO study_lists (id, content) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET content = excluded.content`, list.ID, asJSON{list})
}

// RemoveStudyList reports whether there was such a list.
func (tx Tx) RemoveStudyList(id string) (bool, error) {
	removed, err := tx.affect(`DELETE FROM study_lists WHERE id = ?`, id)
	return removed > 0, err
}
