// Package openid speaks to an OpenID Connect provider: the authorization code flow, with state, nonce and PKCE.
// Its errors are refusals, and never quote a token, a secret or the body of a provider's reply.
package openid

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const (
	patience = 15 * time.Second
	// discoveryLifetime is how long a provider's endpoints are remembered. Its keys are fetched anew when an unknown one turns up.
	discoveryLifetime = time.Hour
)

// Client is this site as a provider knows it.
type Client struct{ Issuer, ID, Secret, RedirectURL string }

// Challenge ties a provider's answer to the browser that asked.
type Challenge struct{ State, Nonce, Verifier string }

// NewChallenge makes a random one.
func NewChallenge() Challenge {
	return Challenge{State: rand.Text(), Nonce: rand.Text(), Verifier: oauth2.GenerateVerifier()}
}

// Person is whom a provider vouches for. Only Issuer and Subject say who they are; the rest is what they like to be called.
type Person struct{ Issuer, Subject, Handle, Label string }

// Party is the relying party. The zero Party is ready for use.
type Party struct {
	mu       sync.Mutex
	issuer   string
	provider *oidc.Provider
	found    time.Time
}

func withPatience(ctx context.Context) context.Context {
	return oidc.ClientContext(ctx, &http.Client{Timeout: patience})
}

// Probe checks that an issuer answers, and returns it as it names itself, which may differ by a final slash.
func Probe(ctx context.Context, issuer string) (string, error) {
	provider, err := oidc.NewProvider(withPatience(ctx), issuer)
	if mismatch, ok := errors.AsType[*oidc.IssuerMismatchError](err); ok {
		if strings.TrimSuffix(mismatch.Discovered, "/") != strings.TrimSuffix(issuer, "/") {
			return "", refusal.New(refusal.Invalid, "the provider at this address calls itself %q; if that is the one you mean, enter that",
				"该地址的提供方自称 %q；如果就是它，请填写这个地址", value.Abbreviate(mismatch.Discovered)).At("issuer")
		}
		issuer = mismatch.Discovered
		provider, err = oidc.NewProvider(withPatience(ctx), issuer)
	}
	if err != nil || !usable(provider, issuer) {
		return "", refusal.New(refusal.Invalid, "no OpenID Connect provider answers at %s/.well-known/openid-configuration: %s",
			"%s/.well-known/openid-configuration 处没有可用的 OpenID Connect 提供方：%s", strings.TrimSuffix(issuer, "/"), causeOf(err)).At("issuer")
	}
	return issuer, nil
}

// usable says that the endpoints are addresses no less safe than the issuer.
func usable(provider *oidc.Provider, issuer string) bool {
	safe := func(address string) bool {
		return strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://") && strings.HasPrefix(issuer, "http://")
	}
	return safe(provider.Endpoint().AuthURL) && safe(provider.Endpoint().TokenURL)
}

func causeOf(err error) phrase.Text {
	if unreached, ok := errors.AsType[*url.Error](err); ok {
		return phrase.Verbatim(unreached.Err.Error())
	}
	return phrase.New("the reply is not a usable discovery document", "返回的内容不是可用的发现文档")
}

func unavailable() error {
	return refusal.New(refusal.Unavailable, "the sign-in provider does not answer; try again in a moment", "登录服务没有响应，请稍后重试")
}

func (p *Party) discover(ctx context.Context, c Client) (*oidc.Provider, oauth2.Config, error) {
	p.mu.Lock()
	provider, fresh := p.provider, p.issuer == c.Issuer && time.Since(p.found) < discoveryLifetime
	p.mu.Unlock()
	if !fresh {
		var err error
		if provider, err = oidc.NewProvider(withPatience(ctx), c.Issuer); err != nil || !usable(provider, c.Issuer) {
			return nil, oauth2.Config{}, unavailable()
		}
		p.mu.Lock()
		p.issuer, p.provider, p.found = c.Issuer, provider, time.Now()
		p.mu.Unlock()
	}
	return provider, oauth2.Config{
		ClientID: c.ID, ClientSecret: c.Secret, RedirectURL: c.RedirectURL, Endpoint: endpointOf(provider, c),
		Scopes: []string{oidc.ScopeOpenID, "profile", "email"},
	}, nil
}

// endpointOf settles how the client authenticates. Left to itself, oauth2 would try both ways, spend the code on the first, and report the second.
func endpointOf(provider *oidc.Provider, c Client) oauth2.Endpoint {
	var offered struct {
		Methods []string `json:"token_endpoint_auth_methods_supported"`
	}
	_ = provider.Claims(&offered) // without them, the standard's default holds
	endpoint := provider.Endpoint()
	endpoint.AuthStyle = oauth2.AuthStyleInHeader
	if c.Secret == "" || len(offered.Methods) > 0 && !slices.Contains(offered.Methods, "client_secret_basic") {
		endpoint.AuthStyle = oauth2.AuthStyleInParams
	}
	return endpoint
}

// Address returns where to send a browser.
func (p *Party) Address(ctx context.Context, c Client, challenge Challenge) (string, error) {
	_, config, err := p.discover(ctx, c)
	return config.AuthCodeURL(challenge.State, oidc.Nonce(challenge.Nonce), oauth2.S256ChallengeOption(challenge.Verifier)), err
}

// Redeem takes the parameters with which the browser came back.
func (p *Party) Redeem(ctx context.Context, c Client, challenge Challenge, answer url.Values) (Person, error) {
	if challenge.State == "" || answer.Get("state") != challenge.State || cmp.Or(answer.Get("iss"), c.Issuer) != c.Issuer {
		return Person{}, refusal.New(refusal.Invalid, "this answer is not to the latest sign-in that this browser began; start again",
			"该回应不属于本浏览器最近发起的登录，请重新开始")
	}
	if answer.Has("error") || answer.Get("code") == "" {
		return Person{}, refusal.New(refusal.Forbidden, "the provider did not sign you in (%s)", "第三方登录未完成（%s）", errorCode(answer.Get("error"), c))
	}
	provider, config, err := p.discover(ctx, c)
	if err != nil {
		return Person{}, err
	}
	token, err := config.Exchange(withPatience(ctx), answer.Get("code"), oauth2.VerifierOption(challenge.Verifier))
	if rejected, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		return Person{}, refusal.New(refusal.Forbidden, "the provider would not confirm the sign-in (%s); start again, and if it goes on, ask an admin to check the client ID and secret",
			"登录服务拒绝确认本次登录（%s）；请重试，仍然失败请让管理员检查客户端 ID 和密钥", errorCode(rejected.ErrorCode, c))
	}
	if err != nil {
		return Person{}, unavailable()
	}
	raw, _ := token.Extra("id_token").(string)
	return verify(ctx, provider.Verifier(&oidc.Config{ClientID: c.ID}), c, challenge, raw)
}

func verify(ctx context.Context, verifier *oidc.IDTokenVerifier, c Client, challenge Challenge, raw string) (Person, error) {
	var claims struct {
		Party    string `json:"azp"`
		Username string `json:"preferred_username"`
		Name     string `json:"name"`
		Email    string `json:"email"`
	}
	token, err := verifier.Verify(ctx, raw)
	if _, expired := errors.AsType[*oidc.TokenExpiredError](err); expired {
		return Person{}, refusal.New(refusal.Forbidden, "the provider's answer has expired; if this goes on, this server's clock is wrong",
			"登录服务的回应已过期；如果反复出现，说明本服务器的时钟不准")
	}
	if err != nil || token.Claims(&claims) != nil || token.Nonce != challenge.Nonce || token.Subject == "" || cmp.Or(claims.Party, c.ID) != c.ID {
		return Person{}, refusal.New(refusal.Forbidden, "the provider's answer could not be verified, so you are not signed in", "无法验证登录服务的回应，因此没有为你登录")
	}
	handle, _, _ := strings.Cut(cmp.Or(claims.Username, claims.Name, claims.Email), "@")
	return Person{
		Issuer: c.Issuer, Subject: token.Subject, Handle: value.Abbreviate(handle),
		Label: value.Abbreviate(cmp.Or(claims.Email, claims.Username, claims.Name, token.Subject)),
	}, nil
}

// errorCode lets through only what looks like one of OAuth's codes.
func errorCode(code string, c Client) string {
	if !regexp.MustCompile(`^[a-z_]{1,40}$`).MatchString(code) || c.Secret != "" && strings.Contains(code, c.Secret) {
		return "unknown_error"
	}
	return code
}
