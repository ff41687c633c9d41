package web

import (
	"net/http"
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const newcomerPath = "/signin/oidc/name"

// signInThroughProvider is reached by a link, since the content security policy lets no form lead to another site.
func (p *pages) signInThroughProvider(r *request) error {
	departure, err := p.Accounts.BeginSignIn(r.ctx(), localPath(r.Query("next")))
	if err != nil {
		return err
	}
	r.setCookie(ticketCookie, departure.Ticket, account.TicketLifetime)
	r.Redirect(http.StatusSeeOther, departure.Address)
	return nil
}

// linkProvider must be a form, so that no other site can start it. It therefore answers with a page that moves on by itself.
func (p *pages) linkProvider(r *request) error {
	departure, err := p.Accounts.BeginLink(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	r.setCookie(ticketCookie, departure.Ticket, account.TicketLifetime)
	r.Header("Refresh", "0; url="+departure.Address)
	return r.sendPage(http.StatusOK, page{template: "departure", view: departure.Address, address: settingsPath})
}

func (p *pages) unlinkProvider(r *request) error {
	if err := p.Accounts.Unlink(r.ctx(), r.viewer); err != nil {
		return err
	}
	return r.done(settingsPath, "done.unlinked", 0)
}

func (p *pages) arriveFromProvider(r *request) error {
	arrival, err := p.Accounts.Arrive(r.ctx(), r.viewer, r.cookie(ticketCookie), r.Request.URL.Query())
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) { return p.startingPage(r, refused) })
	}
	if arrival.Newcomer != "" {
		r.setCookie(ticketCookie, arrival.Newcomer, account.TicketLifetime)
		return r.redirect(newcomerPath + "?next=" + url.QueryEscape(arrival.Next))
	}
	r.clearCookie(ticketCookie)
	if arrival.Session.Secret == "" {
		return r.done(settingsPath, "done.linked", 0)
	}
	return p.admit(r, arrival.Session, arrival.Next)
}

// startingPage is where a trip to the provider began, with the reason why it came to nothing.
func (p *pages) startingPage(r *request, refused *refusal.Error) (page, error) {
	if r.viewer.SignedIn() {
		return p.settingsPage(r, settingsView{LinkRefused: refused})
	}
	view, err := p.credentials(r, "signin")
	view.Refused = refused
	return page{template: "credentials", view: view, address: view.Action}, err
}

type newcomerView struct {
	Label, Name, Next string
	MaxName           int
	Refused           *refusal.Error
}

func (p *pages) newcomerPage(r *request, refused *refusal.Error) (page, error) {
	person, err := p.Accounts.Newcomer(r.ctx(), r.cookie(ticketCookie))
	view := newcomerView{
		Label: person.Label, Name: r.DefaultPostForm("name", person.Handle), Next: localPath(r.Query("next")), MaxName: account.MaxNameLength, Refused: refused,
	}
	return page{template: "newcomer", view: view, address: r.Request.URL.RequestURI()}, err
}

func (p *pages) showNewcomer(r *request) error {
	form, err := p.newcomerPage(r, nil)
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, form)
}

func (p *pages) admitNewcomer(r *request) error {
	session, err := p.Accounts.Admit(r.ctx(), r.cookie(ticketCookie), r.PostForm("name"))
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) { return p.newcomerPage(r, refused) })
	}
	r.clearCookie(ticketCookie)
	return p.admit(r, session, r.Query("next"))
}
