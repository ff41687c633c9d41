package account

import "github.com/duipai-oj/duipai/server/internal/store"

// UserCalled finds a user by a name as someone typed it, within the caller's transaction.
func UserCalled(q store.Queries, name string) (store.User, bool, error) {
	return q.UserNamed(keyOf(name))
}
