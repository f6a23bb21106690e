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

	p.write("elsewhere/mine.yaml", "{title: My own, topics: [{name: First, problems: [two-sum]}]}")
	p.expect("POST", "/plan", object{"name": "elsewhere/mine.yaml"}, 400, "no plan")
	p.must(p.Learner.Follow(t.Context(), "elsewhere/mine.yaml", "2990-01-01"))
	p.click(`nav a[href="#/"]`)
	p.see("h1", "My own")
	p.eval(`document.querySelector("input[type=date]").value = "2991-02-03"`)
	p.click("#follow")
	p.see(".heading", "until 2991-02-03")
	p.see("h1", "My own")
}
