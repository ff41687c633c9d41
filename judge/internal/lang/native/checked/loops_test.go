package checked

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

func TestOnlyALoopThatGoesOnWithAnInvalidIteratorIsSpoiled(t *testing.T) {
	const stepping = "for (auto it = v.begin(); it != v.end(); ++it)"
	for loop, isSpoiled := range map[string]bool{
		stepping + " if (*it == 0)\n v.erase(it);":               true,
		stepping + " { if (!*it) {\n v.erase(it); n++; } }":      true,
		"for (int x : v) { if (x)\n v.push_back(x); }":           true,
		"for (char c : text)\n text.erase(0, 1);":                true,
		stepping + " if (*it) { v.erase(it); break; }":           false,
		stepping + " if (*it) return v.erase(it), true;":         false,
		stepping + " if (*it) { v.erase(it); it--; }":            false,
		stepping + " if (*it) it = v.erase(it);":                 false,
		stepping + " if (*it) v.erase(it--);":                    false,
		"for (auto it = v.begin(); it != v.end();) v.erase(it);": false,
		"for (int x : seen) seen.erase(x + 1);":                  false,
		"for (int x : v) other.v.push_back(x); v.pop_back();":    false,
		"set<int> v; for (int x : v) v.erase(x + 1);":            false,
		"for (int x : v)": false,
		"for (":           false,
	} {
		source := "void f(vector<int>& v, string text) { set<vector<int>> seen; " + loop
		found := spread(Dialect{Syntax: lang.NewSyntax(`//.*`)}, source).spoiledLoops()
		if (len(found) > 0) != isSpoiled {
			t.Errorf("%q gives %+v", loop, found)
		}
	}
}
