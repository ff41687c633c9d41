package setting

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/netip"
	"net/url"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account/openid"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// CallbackPath is where a provider sends people back to.
const CallbackPath = "/signin/oidc/callback"

const (
	providerKey = "oidc"
	// maxProviderBytes bounds each address, the client's id and its secret.
	maxProviderBytes = 1000
)

// Provider is how the site signs people in through OpenID Connect. It never holds the secret. The zero Provider is none.
type Provider struct {
	Name         string `json:"name,omitempty" form:"provider_name" doc:"What the sign-in button calls it."`
	Issuer       string `json:"issuer" form:"issuer" doc:"Empty in a reply when there is no provider."`
	ClientID     string `json:"client_id" form:"client_id"`
	SiteURL      string `json:"site_url" form:"site_url" doc:"This site's address. The redirect URI is that and /signin/oidc/callback."`
	AlwaysAdmits bool   `json:"always_admits,omitempty" form:"always_admits" doc:"Make accounts for its users even while registration is closed."`
	HasSecret    bool   `json:"-" form:"-"`
}

// ProviderRequest is a provider as an admin sets it.
type ProviderRequest struct {
	Provider
	Secret string `json:"client_secret,omitempty" form:"client_secret" doc:"If left out, it is kept for the same issuer and client, and otherwise there is none."`
}

type storedProvider struct {
	Provider
	Secret string `json:"secret"`
}

func (p storedProvider) client() openid.Client {
	return openid.Client{Issuer: p.Issuer, ID: p.ClientID, Secret: p.Secret, RedirectURL: p.SiteURL + CallbackPath}
}

func readProvider(q store.Queries) (p storedProvider, err error) {
	text, _, err := q.Setting(providerKey)
	if err != nil || text == "" {
		return p, err
	}
	if json.Unmarshal([]byte(text), &p) != nil {
		return storedProvider{}, errors.New("the stored sign-in provider cannot be read") // the cause might quote the secret
	}
	p.HasSecret = p.Secret != ""
	return p, nil
}

// Provider returns the provider.
func (s *Service) Provider(ctx context.Context) (Provider, error) {
	p, _, err := ProviderIn(s.store.Read(ctx))
	return p, err
}

// ProviderIn also returns the client with its secret, for signing in.
func ProviderIn(q store.Queries) (Provider, openid.Client, error) {
	p, err := readProvider(q)
	return p.Provider, p.client(), err
}

// SetProvider stores a provider once it has answered, for an admin. An empty secret keeps
// the present one, but only for the same issuer and client: it is never sent anywhere else.
func (s *Service) SetProvider(ctx context.Context, viewer access.Viewer, typed ProviderRequest) (Provider, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return Provider{}, err
	}
	p, err := cleanProvider(storedProvider(typed))
	if err != nil {
		return Provider{}, err
	}
	if p.Issuer, err = openid.Probe(ctx, p.Issuer); err != nil {
		return Provider{}, err
	}
	err = s.store.Write(ctx, func(tx store.Tx) error {
		was, err := readProvider(tx.Queries)
		if err != nil {
			return err
		}
		if was.Issuer == p.Issuer && was.ClientID == p.ClientID {
			p.Secret = cmp.Or(p.Secret, was.Secret)
		}
		p.HasSecret = p.Secret != ""
		encoded, err := json.Marshal(p) //nolint:gosec // The database is where the secret belongs.
		if err != nil {
			return err
		}
		told := phrase.New("set up sign-in through %s", "设置了通过 %s 登录", p.Issuer)
		if p.AlwaysAdmits {
			told = phrase.New("%s, with new accounts even while registration is closed", "%s，关闭注册时也可创建账号", told)
		}
		if err := tx.SetSetting(providerKey, string(encoded)); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Setting, "", told)
	})
	return p.Provider, err
}

// RemoveProvider forgets the provider and its secret, for an admin. Accounts stay linked, in case it comes back.
func (s *Service) RemoveProvider(ctx context.Context, viewer access.Viewer) error {
	if err := viewer.RequireAdmin(); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx store.Tx) error {
		was, err := readProvider(tx.Queries)
		if err != nil || was.Issuer == "" {
			return err
		}
		told := phrase.New("turned off sign-in through %s", "关闭了通过 %s 登录", was.Issuer)
		if err := tx.SetSetting(providerKey, ""); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Setting, "", told)
	})
}

func cleanProvider(p storedProvider) (_ storedProvider, err error) {
	if p.Name, err = cleanName(p.Name, "provider_name"); err != nil {
		return p, err
	}
	p.Issuer, p.ClientID, p.Secret = strings.TrimSuffix(Trim(p.Issuer), "/.well-known/openid-configuration"), Trim(p.ClientID), Trim(p.Secret)
	p.SiteURL = strings.TrimRight(Trim(p.SiteURL), "/")
	issuer, site := plainAddress(p.Issuer), plainAddress(p.SiteURL)
	switch {
	case issuer == nil || issuer.Scheme != "https" && !isLoopback(issuer.Hostname()):
		return p, refusal.New(refusal.Invalid, "the issuer must be an https address, such as https://login.example.edu/realms/school",
			"Issuer 必须是 https 地址，例如 https://login.example.edu/realms/school").At("issuer")
	case site == nil || site.Path != "":
		return p, refusal.New(refusal.Invalid, "the site's address must have no path, as in https://judge.example.edu",
			"本站地址不能带路径，例如 https://judge.example.edu").At("site_url")
	case p.ClientID == "" || len(p.ClientID) > maxProviderBytes:
		return p, refusal.New(refusal.Invalid, "give the client ID that the provider issued, of at most %d bytes",
			"请填写提供方颁发的客户端 ID，不超过 %d 字节", maxProviderBytes).At("client_id")
	case len(p.Secret) > maxProviderBytes:
		return p, refusal.New(refusal.Invalid, "the client secret may have at most %d bytes", "客户端密钥不能超过 %d 字节", maxProviderBytes).At("client_secret")
	}
	p.Name = cmp.Or(p.Name, issuer.Hostname())
	return p, nil
}

// plainAddress returns nil unless text is an http or https address with nothing after its path.
func plainAddress(text string) *url.URL {
	address, err := url.Parse(text)
	if err != nil || len(text) > maxProviderBytes || address.Hostname() == "" || address.User != nil || strings.ContainsAny(text, "?#") ||
		address.Scheme != "https" && address.Scheme != "http" {
		return nil
	}
	return address
}

func isLoopback(host string) bool {
	address, _ := netip.ParseAddr(host)
	return host == "localhost" || address.IsLoopback()
}
