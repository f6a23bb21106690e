package web

import (
	"context"
	"testing"
)

func followAPlan(t *testing.T, browser context.Context) {
	p := serve(t, "python").open(browser, "")
	p.see(".chooser", "Study plan")
	p.choose("Plan", "grind-75")
	p.click("#follow")
	p.see("h1", "Grind 75")
	p.see(".stage[open]", "Two Sum")
	p.click(`nav a[href="#/problems"]`)
	p.see(".problems", "Divisor Game")
}
