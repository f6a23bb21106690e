package main

import (
	"database/sql"
	"errors"
	"syscall"
	"testing"

	"chalkboard/judge/internal/assess/host/hosttest"
)

func TestReleasedRoomOnPostgresResumesWhole(t *testing.T) {
	u := newStoredUser(t)
	s := &machine{T: t}
	database := s.postgres()
	db, err := sql.Open("pgx", database)
	s.must(err)
	_, err = db.Exec(string(u.unzip("b3009eb/postgres.sql.gz")))
	s.must(errors.Join(err, db.Close()))

	// The sandbox is named so that this passes on any machine. The code is the test's own.
	h, err := hosttest.StartHost(u.command("host", "--port", "0", "--format", "json", "--lang", "c", "--sandbox", "limits", "--database", database))
	s.must(err)
	t.Cleanup(func() { h.End(syscall.SIGTERM) })
	ana, ben := h.Guests[0].Link, h.Guests[1].Link
	s.judged(ben, "AC") // it was still in the queue

	// The released judge kept no score, and accepted a constant where no case had an answer.
	s.holds(h.Stderr.String(), "2 submissions will be judged again")
	s.judged(ana, "UD,WA,AC")
	s.holds(s.answer(ana, "GET", "/attempts/1", nil), "return n + n;")
	s.holds(s.answer(h.Link, "GET", "/room/export", nil), `"name":"ana","rank":1,"solved":1,"score":70`)
}
