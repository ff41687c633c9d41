// Package kit is what every page is made with: the Router that takes a feature's routes, the Request that its
// handlers read and answer, the checks of a form, the two languages, pagers and the static files.
//
// The site's scripts ask for parts of pages by sending fragmentHeader. They get
// HTML from the same templates, so values are drawn and escaped in one place.
package kit
