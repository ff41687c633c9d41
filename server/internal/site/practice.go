package site

import "github.com/duipai-oj/duipai/server/internal/practice"

func (s *Site) assemblePractice() {
	s.Practice = practice.New(practice.Parts{
		Store: s.store, Catalog: s.Catalog, Accounts: s.Accounts, Ranking: s.Ranking, Settings: s.Settings, Logger: s.config.Logger,
	})
}
