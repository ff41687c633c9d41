package web

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/monitor"
)

// statusFamilies are the messages whose names are put together.
func statusFamilies() []string {
	return slices.Concat(family("status_class.", monitor.Classes()...), family("status_state.", monitor.States()...))
}
