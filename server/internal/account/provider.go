package account

import (
	"cmp"
	"context"
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account/openid"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// The purposes of tickets.
const (
	forTrip     = "trip"
	forNewcomer = "newcomer"
)

// maxNextBytes keeps a ticket within the size of a cookie.
const maxNextBytes = 300

// trip is what a browser must bring back from the provider.
type trip struct {
	openid.Challenge
	Issuer, Next string
	// LinkTo is the user who asked to link, or 0 for a sign-in.
	LinkTo int64
}

// Departure sends a browser to the provider, with a ticket to keep meanwhile.
type Departure struct{ Address, Ticket string }

// Arrival is how a trip ended. It signed in if Session has a secret, met a Newcomer if that holds a ticket, and otherwise linked.
type Arrival struct {
	Session  Session
	Newcomer string
	Next     string
}

func providerIn(q store.Queries) (setting.Provider, openid.Client, error) {
	provider, client, err := setting.ProviderIn(q)
	if err == nil && provider.Issuer == "" {
		err = refusal.New(refusal.NotFound, "this site has no sign-in provider; use your password", "本站没有配置第三方登录，请使用密码登录")
	}
	return provider, client, err
}

// BeginSignIn starts a sign-in through the provider, after which the browser goes to next.
func (s *Service) BeginSignIn(ctx context.Context, next string) (Departure, error) {
	if len(next) > maxNextBytes {
		next = ""
	}
	return s.depart(ctx, trip{Next: next})
}

// BeginLink starts to link the viewer's account to whoever they are at the provider.
func (s *Service) BeginLink(ctx context.Context, viewer access.Viewer) (Departure, error) {
	if err := viewer.RequireUser(); err != nil {
		return Departure{}, err
	}
	return s.depart(ctx, trip{LinkTo: viewer.ID})
}

func (s *Service) depart(ctx context.Context, t trip) (d Departure, err error) {
	_, client, err := providerIn(s.store.Read(ctx))
	if err != nil {
		return d, err
	}
	t.Challenge, t.Issuer = openid.NewChallenge(), client.Issuer
	if d.Address, err = s.party.Address(ctx, client, t.Challenge); err != nil {
		return d, err
	}
	d.Ticket, err = s.sealer.seal(forTrip, t, s.store.Clock().Now())
	return d, err
}

func startAgain(provider setting.Provider) error {
	return refusal.New(refusal.Invalid, "this sign-in has expired, or began in another browser or at another address; start again at %s",
		"本次登录已过期，或是在其他浏览器、其他地址发起的；请到 %s 重新开始", provider.SiteURL)
}

// Arrive ends a trip. An account is found by issuer and subject alone, never by a name or an e-mail address.
func (s *Service) Arrive(ctx context.Context, viewer access.Viewer, ticket string, answer url.Values) (Arrival, error) {
	q := s.store.Read(ctx)
	provider, client, err := providerIn(q)
	if err != nil {
		return Arrival{}, err
	}
	var t trip
	if !s.sealer.open(forTrip, ticket, &t, s.store.Clock().Now()) || t.Issuer != client.Issuer || t.LinkTo != 0 && t.LinkTo != viewer.ID {
		return Arrival{}, startAgain(provider)
	}
	person, err := s.party.Redeem(ctx, client, t.Challenge, answer)
	if err != nil {
		return Arrival{}, err
	}
	if t.LinkTo != 0 {
		return Arrival{}, s.store.Write(ctx, func(tx store.Tx) error { return link(tx, t.LinkTo, person) })
	}
	arrival := Arrival{Next: t.Next}
	user, known, err := q.UserOfIdentity(person.Issuer, person.Subject)
	switch {
	case err != nil:
	case known:
		arrival.Session, err = s.startSession(ctx, user)
	default:
		if err = requireAdmission(q, person); err == nil {
			arrival.Newcomer, err = s.sealer.seal(forNewcomer, person, s.store.Clock().Now())
		}
	}
	return arrival, err
}

func link(tx store.Tx, userID int64, person openid.Person) error {
	holder, held, err := tx.UserOfIdentity(person.Issuer, person.Subject)
	_, linked, linkedErr := tx.IdentityOf(userID, person.Issuer)
	switch {
	case err != nil || linkedErr != nil || holder.ID == userID:
		return cmp.Or(err, linkedErr)
	case held:
		return refusal.New(refusal.Conflict, "%s is linked to the account %s already; sign in as that, or unlink it there first",
			"%s 已关联账号 %s；请登录该账号，或先在那里解除关联", person.Label, holder.Name)
	case linked:
		return refusal.New(refusal.Conflict, "your account is linked already; unlink it first", "你的账号已有关联，请先解除")
	}
	return tx.AddIdentity(store.Identity{Issuer: person.Issuer, Subject: person.Subject, UserID: userID, Label: person.Label})
}

func requireAdmission(q store.Queries, person openid.Person) error {
	provider, _, err := providerIn(q)
	site, siteErr := setting.SiteIn(q)
	switch {
	case err != nil || siteErr != nil:
		return cmp.Or(err, siteErr)
	case provider.Issuer != person.Issuer:
		return startAgain(provider)
	case !site.RegistrationOpen && !provider.AlwaysAdmits:
		return refusal.New(refusal.Forbidden, "no account is linked to %s, and registration is closed; if you have one, sign in with its password and link it on the settings page",
			"没有账号关联到 %s，且本站已关闭注册；如果你已有账号，请先用密码登录，再到设置页关联", person.Label)
	}
	return nil
}

// Newcomer returns whom a ticket stands for, while they choose a name.
func (s *Service) Newcomer(ctx context.Context, ticket string) (person openid.Person, err error) {
	provider, _, err := providerIn(s.store.Read(ctx))
	if err == nil && !s.sealer.open(forNewcomer, ticket, &person, s.store.Clock().Now()) {
		err = startAgain(provider)
	}
	return person, err
}

// Admit makes a newcomer's account, which has no password, and signs it in.
func (s *Service) Admit(ctx context.Context, ticket, name string) (Session, error) {
	person, err := s.Newcomer(ctx, ticket)
	if err != nil {
		return Session{}, err
	}
	if name, err = cleanName(name); err != nil {
		return Session{}, err
	}
	if err := s.registrations.Take(struct{}{}); err != nil {
		return Session{}, err
	}
	user := store.User{Name: name, NameKey: keyOf(name), CreatedAt: s.store.Now()}
	err = s.store.Write(ctx, func(tx store.Tx) error {
		if err := requireAdmission(tx.Queries, person); err != nil {
			return err
		}
		if err := addUser(tx, &user); err != nil {
			return err
		}
		return link(tx, user.ID, person)
	})
	if err != nil {
		return Session{}, err
	}
	return s.startSession(ctx, user)
}

// Ways are how an account can be signed in to.
type Ways struct {
	HasPassword bool
	// Provider names the site's provider, if it has one, and LinkedAs is who the account is there, if it is linked.
	Provider, LinkedAs string
}

// WaysOf returns the viewer's own.
func (s *Service) WaysOf(ctx context.Context, viewer access.Viewer) (Ways, error) {
	if err := viewer.RequireUser(); err != nil {
		return Ways{}, err
	}
	return waysIn(s.store.Read(ctx), viewer.ID)
}

func waysIn(q store.Queries, userID int64) (Ways, error) {
	user, _, userErr := q.User(userID)
	provider, _, providerErr := setting.ProviderIn(q)
	identity, _, err := q.IdentityOf(userID, provider.Issuer)
	return Ways{HasPassword: user.PasswordHash != "", Provider: provider.Name, LinkedAs: identity.Label}, cmp.Or(userErr, providerErr, err)
}

// Unlink refuses to leave the viewer with no way to sign in.
func (s *Service) Unlink(ctx context.Context, viewer access.Viewer) error {
	if err := viewer.RequireUser(); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx store.Tx) error {
		if ways, err := waysIn(tx.Queries, viewer.ID); err != nil || !ways.HasPassword {
			return cmp.Or(err, error(refusal.New(refusal.Conflict, "set a password first, or you could not sign in again", "请先设置密码，否则你将无法再登录")))
		}
		return tx.RemoveIdentities(viewer.ID)
	})
}
