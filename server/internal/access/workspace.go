package access

// RequireSharedReader refuses one who has yet to solve the problem at hand, and does not manage it.
func (v Viewer) RequireSharedReader(solved, manages bool) error {
	return v.require(solved || manages, "solve this problem to read how others did", "通过本题后即可查看其他人分享的解法")
}

// RequireSharer refuses all but a submission's author.
func (v Viewer) RequireSharer(authorID int64) error {
	return v.require(v.ID == authorID, "only its author may share a solution", "只有作者本人可以分享解法")
}

// CanUnshare reports whether the viewer may take a user's shared solution down.
func (v Viewer) CanUnshare(authorID int64) bool { return v.SignedIn() && (v.ID == authorID || v.Admin) }

// RequireUnsharer refuses those who may not.
func (v Viewer) RequireUnsharer(authorID int64) error {
	return v.require(v.CanUnshare(authorID), "only its author and admins may take a shared solution down", "只有作者本人和管理员可以撤下分享的解法")
}
