package server_test

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/duipai-oj/duipai/judge/judgetest"
)

// chromium is the one process behind every browser of the tests, as starting it costs more than most of them.
var chromium chromiumProcess

type chromiumProcess struct {
	starting sync.Once
	ctx      context.Context //nolint:containedctx // In chromedp, the context is the browser.
	cancel   context.CancelFunc
	err      error
}

// context starts the process at its first call.
func (c *chromiumProcess) context(t *testing.T) context.Context {
	t.Helper()
	path := findChromium(t)
	c.starting.Do(func() {
		allocator, cancel := chromedp.NewExecAllocator(context.Background(), chromiumOptions(path)...)
		c.cancel = cancel
		c.ctx, _ = chromedp.NewContext(allocator) // It ends with the allocator.
		c.err = chromedp.Do(c.ctx)
	})
	mustDo(t, c.err)
	return c.ctx
}

func (c *chromiumProcess) stop() {
	if c.cancel != nil {
		c.cancel()
	}
}

func findChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, err := exec.LookPath(name)
		if err == nil {
			return path
		}
	}
	judgetest.Skip(t, "chromium is not on PATH")
	return ""
}

func chromiumOptions(path string) []chromedp.ExecAllocatorOption {
	// No page can tell that these are off. A version that lacks one ignores its name.
	costly := []string{
		"Translate", "BlinkGenPropertyTrees", // as chromedp has it
		"InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton", // pages that draw the window's own controls
		"WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup",
		"SpareRendererForSitePerProcess", "RenderDocument",
	}
	return append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.WSURLReadTimeout(browserPatience),
		chromedp.WindowSize(1360, 900),
		chromedp.Flag("accept-lang", "en"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// As root, Chromium does not start with its sandbox.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),

		// The rest save CPU time. A spinner, for one, would be drawn sixty times a second throughout each wait.
		chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.DisableGPU,
		chromedp.Flag("in-process-gpu", true),
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("disable-features", strings.Join(costly, ",")),
	)
}
