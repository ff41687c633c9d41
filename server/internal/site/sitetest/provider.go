package sitetest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"
	"golang.org/x/oauth2"
)

// The one client that a Provider knows.
const (
	ClientID     = "duipai-test"
	ClientSecret = "marker-client-secret"
)

// Provider is an OpenID Connect provider on loopback, which signs in whomever it was last told to, unasked.
// It insists on the client's secret, on PKCE, and on a code's being used once.
type Provider struct {
	URL string

	mu     sync.Mutex
	claims Fields
	forged bool
	// grants holds, by code, the parameters with which each was asked for.
	grants     map[string]url.Values
	key, other *ecdsa.PrivateKey
}

// StartProvider starts one that stops with the test.
func StartProvider(t testing.TB) *Provider {
	t.Helper()
	newKey := func() *ecdsa.PrivateKey {
		key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
		must(t, err)
		return key
	}
	p := &Provider{grants: map[string]url.Values{}, key: newKey(), other: newKey()}
	discovery := &oidctest.Server{
		PublicKeys: []oidctest.PublicKey{{PublicKey: p.key.Public(), KeyID: "key", Algorithm: oidc.ES256}}, Algorithms: []string{oidc.ES256},
	}
	routes := http.NewServeMux()
	routes.Handle("/", discovery)
	routes.HandleFunc("/auth", p.authorise)
	routes.HandleFunc("/token", p.redeem)
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	p.URL = server.URL
	discovery.SetIssuer(p.URL)
	return p
}

// Settings is the body of PUT /settings/oidc for a site.
func (p *Provider) Settings(site *Site) Fields {
	return Fields{"name": "Campus", "issuer": p.URL, "client_id": ClientID, "client_secret": ClientSecret, "site_url": site.URL}
}

// Vouch sets claims of the next tokens, which replace the usual ones of the same name.
func (p *Provider) Vouch(claims Fields) { p.set(claims, false) }

// VouchWithAnotherKey is Vouch with a signature that does not hold.
func (p *Provider) VouchWithAnotherKey(claims Fields) { p.set(claims, true) }

func (p *Provider) set(claims Fields, forged bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.claims, p.forged = claims, forged
}

func (p *Provider) authorise(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	asked, code := r.URL.Query(), rand.Text()
	p.grants[code] = asked
	w.Header().Set("Location", asked.Get("redirect_uri")+"?"+url.Values{"code": {code}, "state": {asked.Get("state")}}.Encode())
	w.WriteHeader(http.StatusSeeOther)
}

func (p *Provider) redeem(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	r.Body = http.MaxBytesReader(w, r.Body, 1<<16)
	reply := func(status int, body Fields) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body) //nolint:errchkjson // The site's refusal would show it.
	}
	asked := p.grants[r.FormValue("code")]
	delete(p.grants, r.FormValue("code"))
	if id, secret, _ := r.BasicAuth(); id != ClientID || secret != ClientSecret {
		// A careless provider quotes what it was sent.
		reply(http.StatusUnauthorized, Fields{"error": "invalid_client", "error_description": secret + r.FormValue("client_secret")})
		return
	}
	if asked.Get("code_challenge") != oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) || asked.Get("redirect_uri") != r.FormValue("redirect_uri") {
		reply(http.StatusBadRequest, Fields{"error": "invalid_grant"})
		return
	}
	claims := Fields{"iss": p.URL, "aud": ClientID, "nonce": asked.Get("nonce"), "exp": time.Now().Add(time.Hour).Unix()}
	maps.Copy(claims, p.claims)
	encoded, _ := json.Marshal(claims) //nolint:errchkjson // The site's refusal would show it.
	key := p.key
	if p.forged {
		key = p.other
	}
	reply(http.StatusOK, Fields{"access_token": "unused", "token_type": "Bearer", "id_token": oidctest.SignIDToken(key, "key", oidc.ES256, string(encoded))})
}
