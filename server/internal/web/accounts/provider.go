package accounts

import (
	"net/http"
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

const (
	newcomerPath = "/signin/oidc/name"
	// ticketCookie holds a sign-in through the provider that is under way.
	ticketCookie = "duipai_ticket"
)

// signInThroughProvider is reached by a link, since the content security policy lets no form lead to another site.
func (p *Pages) signInThroughProvider(r *kit.Request) error {
	departure, err := p.Accounts.BeginSignIn(r.Ctx(), kit.LocalPath(r.Query("next")))
	if err != nil {
		return err
	}
	r.SetCookie(ticketCookie, departure.Ticket, account.TicketLifetime)
	r.Context.Redirect(http.StatusSeeOther, departure.Address)
	return nil
}

// linkProvider must be a form, so that no other site can start it.
// It therefore answers with a page that moves on by itself.
func (p *Pages) linkProvider(r *kit.Request) error {
	departure, err := p.Accounts.BeginLink(r.Ctx(), r.Viewer)
	if err != nil {
		return err
	}
	r.SetCookie(ticketCookie, departure.Ticket, account.TicketLifetime)
	r.Header("Refresh", "0; url="+departure.Address)
	return r.SendPage(http.StatusOK, kit.Page{Template: "departure", View: departure.Address, Address: settingsPath})
}

func (p *Pages) unlinkProvider(r *kit.Request) error {
	if err := p.Accounts.Unlink(r.Ctx(), r.Viewer); err != nil {
		return err
	}
	return r.Done(settingsPath, "done.unlinked", 0)
}

func (p *Pages) arriveFromProvider(r *kit.Request) error {
	arrival, err := p.Accounts.Arrive(r.Ctx(), r.Viewer, r.Cookie(ticketCookie), r.Request.URL.Query())
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) { return p.startingPage(r, refused) })
	}
	if arrival.Newcomer != "" {
		r.SetCookie(ticketCookie, arrival.Newcomer, account.TicketLifetime)
		return r.Redirect(newcomerPath + "?next=" + url.QueryEscape(arrival.Next))
	}
	r.ClearCookie(ticketCookie)
	if arrival.Session.Secret == "" {
		return r.Done(settingsPath, "done.linked", 0)
	}
	return p.admit(r, arrival.Session, arrival.Next)
}

// startingPage is where a trip to the provider began, with the reason why it came to nothing.
func (p *Pages) startingPage(r *kit.Request, refused *refusal.Error) (kit.Page, error) {
	if r.Viewer.SignedIn() {
		return p.settingsPage(r, settingsView{LinkRefused: refused})
	}
	view, err := p.credentials(r, "signin")
	view.Refused = refused
	return kit.Page{Template: "credentials", View: view, Address: view.Action}, err
}

type newcomerView struct {
	Label, Name, Next string
	MaxName           int
	Refused           *refusal.Error
}

func (p *Pages) newcomerPage(r *kit.Request, refused *refusal.Error) (kit.Page, error) {
	person, err := p.Accounts.Newcomer(r.Ctx(), r.Cookie(ticketCookie))
	view := newcomerView{
		Label: person.Label, Name: r.DefaultPostForm("name", person.Handle), Next: kit.LocalPath(r.Query("next")),
		MaxName: account.MaxNameLength, Refused: refused,
	}
	return kit.Page{Template: "newcomer", View: view, Address: r.Request.URL.RequestURI()}, err
}

func (p *Pages) showNewcomer(r *kit.Request) error {
	return r.ShowPage(p.newcomerPage(r, nil))
}

func (p *Pages) admitNewcomer(r *kit.Request) error {
	session, err := p.Accounts.Admit(r.Ctx(), r.Cookie(ticketCookie), r.PostForm("name"))
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) { return p.newcomerPage(r, refused) })
	}
	r.ClearCookie(ticketCookie)
	return p.admit(r, session, r.Query("next"))
}
