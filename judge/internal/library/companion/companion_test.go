package companion

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

const sample = `{"name": "B. Two Sums", "timeLimit": 1500, "memoryLimit": 64, "tests": [{"input": "1 2\n", "output": "3\n"}]}`

func send(h *Handler, body, header, value string) int {
	r := httptest.NewRequest(http.MethodPost, "http://localhost:10043/", strings.NewReader(body))
	r.Header.Set("Content-Type", "application/json")
	if r.Header.Set(header, value); header == "Host" {
		r.Host = value
	}
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w.Code
}

func TestOnlyTheExtensionIsHeard(t *testing.T) {
	for _, c := range []struct {
		body, header, value string
		want                int
	}{
		{sample, "Accept", "*/*", 200},
		{sample, "Origin", "moz-extension://1234", 200},
		{sample, "Origin", "https://page.example", 403},
		{sample, "Origin", "http://localhost:8000", 403},
		{sample, "Origin", "null", 403},
		{sample, "Host", "page.example:10043", 403},
		{sample, "Content-Type", "text/plain", 415},
		{"{", "Accept", "*/*", 400},
		{"{}", "Accept", "*/*", 400},
		{`{"name": "x", "timeLimit": -1}`, "Accept", "*/*", 400},
		{sample + strings.Repeat(" ", MaxBody), "Accept", "*/*", 413},
	} {
		taken := false
		h := &Handler{Take: func(Received) error { taken = true; return nil }, Refused: func(error) {}}
		if got := send(h, c.body, c.header, c.value); got != c.want || taken != (got == 200) {
			t.Errorf("%.30s with %s: %s: got %d, want %d; taken: %v", c.body, c.header, c.value, got, c.want, taken)
		}
	}
}

func TestRate(t *testing.T) {
	taken := 0
	h := &Handler{Take: func(Received) error { taken++; return nil }, Refused: func(error) {}}
	for range MaxPerMinute {
		send(h, sample, "Accept", "*/*")
	}
	if got := send(h, sample, "Accept", "*/*"); got != 429 || taken != MaxPerMinute {
		t.Errorf("got %d after %d were taken", got, taken)
	}
}
