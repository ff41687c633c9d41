package site

import "github.com/duipai-oj/duipai/server/internal/peers"

func (s *Site) assemblePeers() {
	s.Peers = peers.New(s.store, s.Catalog, s.Submissions)
}
