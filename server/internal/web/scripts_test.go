package web_test

import (
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

var scriptImport = regexp.MustCompile(`\b(import\(|import|from)"(\.\.?/[^"]+\.js)"`)

// scriptFile is a script as a browser gets it.
type scriptFile struct {
	gzippedBytes int
	// atOnce and onDemand are the addresses that it imports.
	atOnce, onDemand []string
}

// scriptCache fetches each script once.
type scriptCache struct {
	browser person
	files   map[string]scriptFile
}

func (c scriptCache) get(address string) scriptFile {
	if file, found := c.files[address]; found {
		return file
	}
	file := scriptFile{gzippedBytes: len(c.browser.with("Accept-Encoding", "gzip").get(address).body)}
	for _, found := range scriptImport.FindAllStringSubmatch(c.browser.get(address).is(http.StatusOK).body, -1) {
		target := path.Join(path.Dir(address), found[2])
		if found[1] == "import(" {
			file.onDemand = append(file.onDemand, target)
		} else {
			file.atOnce = append(file.atOnce, target)
		}
	}
	c.files[address] = file
	return file
}

// imported returns some scripts with all that they import at once, and the scripts that those import on demand.
func (c scriptCache) imported(addresses ...string) (loaded, onDemand []string) {
	for len(addresses) > 0 {
		address := addresses[0]
		addresses = addresses[1:]
		if slices.Contains(loaded, address) {
			continue
		}
		loaded = append(loaded, address)
		addresses = slices.Concat(addresses, c.get(address).atOnce)
		onDemand = append(onDemand, c.get(address).onDemand...)
	}
	return loaded, onDemand
}

func (c scriptCache) weigh(groups ...[]string) (bytes int) {
	loaded, _ := c.imported(slices.Concat(groups...)...)
	for _, address := range loaded {
		bytes += c.get(address).gzippedBytes
	}
	return bytes
}

// The heaviest problem page has the largest mode, and all else that can be asked for: maths, listings and Vim.
func TestScriptsStayWithinTheirBudget(t *testing.T) {
	t.Parallel()
	const budget = 350_000
	scripts := scriptCache{browser: visitor(t, sitetest.Start(t)), files: map[string]scriptFile{}}
	page := scripts.browser.get("/problems/sum").is(http.StatusOK)
	var named []string
	for _, found := range regexp.MustCompile(`<script[^>]* src="([^"]+)"`).FindAllStringSubmatch(page.body, -1) {
		named = append(named, found[1])
	}
	atOnce, onDemand := scripts.imported(named...)
	// What comes on demand may ask for more.
	_, onDemand = scripts.imported(slices.Concat(atOnce, onDemand)...)
	var modes, extras []string
	for _, name := range onDemand {
		stem, _, _ := strings.Cut(path.Base(name), "-")
		if strings.Contains(" cpp go java javascript python rust ", " "+stem+" ") {
			modes = append(modes, name)
		} else {
			extras = append(extras, name)
		}
	}
	others := fmt.Sprint(extras)
	if len(modes) != 6 || !strings.Contains(others, "/maths-") || !strings.Contains(others, "/editor-vim-") {
		t.Fatalf("each mode, maths and Vim must come on demand, but those that do are %v", onDemand)
	}
	usual, heaviest := 0, 0
	for _, mode := range modes {
		usual = max(usual, scripts.weigh(atOnce, []string{mode}))
		heaviest = max(heaviest, scripts.weigh(atOnce, extras, []string{mode}))
	}
	t.Logf("%d bytes at once, %d with the largest mode, and %d with all else", scripts.weigh(atOnce), usual, heaviest)
	if heaviest > budget {
		t.Errorf("a problem page loads %d bytes of compressed script, more than %d", heaviest, budget)
	}
}
