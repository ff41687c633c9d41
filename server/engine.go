package server

import (
	"fmt"
	"log/slog"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/api"
	"github.com/duipai-oj/duipai/server/internal/site"
	"github.com/duipai-oj/duipai/server/internal/web"
)

func newEngine(rules site.Rules, trustedProxies []string, logger *slog.Logger) (*gin.Engine, error) {
	gin.SetMode(gin.ReleaseMode)
	engine := gin.New()
	engine.HandleMethodNotAllowed = true
	// Gin trusts every proxy until it is told otherwise.
	if err := engine.SetTrustedProxies(trustedProxies); err != nil {
		return nil, fmt.Errorf("a trusted proxy must be an address or a network such as 10.0.0.0/8: %w", err)
	}
	engine.Use(countRequests(rules.Monitor), logRequests(logger), recoverPanics, setSecurityHeaders, refuseCrossOrigin(),
		limitLive(connectionLimit()/2, liveLifetime), shareBodyBudget(bodyBudgetBytes), limitBody)

	engine.Match([]string{http.MethodGet, http.MethodHead}, "/healthz", func(c *gin.Context) { c.String(http.StatusOK, "ok\n") })
	api.Mount(engine, rules)
	if err := web.Mount(engine, rules); err != nil {
		return nil, fmt.Errorf("preparing the pages: %w", err)
	}
	return engine, nil
}
