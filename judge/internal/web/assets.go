package web

import (
	"crypto/rand"
	_ "embed"
	"io"
	"net/http"
	"strings"
)

var (
	//go:embed assets/index.html
	indexPage string
	//go:embed assets/page.js
	script string
	//go:embed assets/page.css
	styles string
)

// index gives each load a nonce, for the style sheet that the editor makes.
func (s *Server) index(w http.ResponseWriter, _ *http.Request) {
	nonce := rand.Text()
	w.Header().Set("Content-Security-Policy", policy+" 'nonce-"+nonce+"'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = strings.NewReplacer("$TOKEN", s.token, "$NONCE", nonce).WriteString(w, indexPage) // the browser has left
}

func asset(w http.ResponseWriter, r *http.Request) {
	var kind, text string
	switch r.PathValue("name") {
	case "page.js":
		kind, text = "text/javascript", script
	case "page.css":
		kind, text = "text/css", styles
	default:
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", kind+"; charset=utf-8")
	_, _ = io.WriteString(w, text) // the browser has left
}
