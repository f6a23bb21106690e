package history

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/spec/problem"
)

// Attempt is one judging of a learner's file.
type Attempt struct {
	ID         int64           `json:"id"`
	At         time.Time       `json:"at"`
	Problem    string          `json:"problem"`
	File       string          `json:"file,omitempty"` // below the workspace, with slashes
	Language   string          `json:"language"`
	Verdict    verdict.Verdict `json:"verdict,omitempty"` // in a room, absent until it is judged
	Passed     int             `json:"passed"`
	Total      int             `json:"total"`
	FailedCase string          `json:"failed_case,omitempty"`
	CPU        float64         `json:"max_cpu_ms"`
	MemoryKiB  int64           `json:"max_memory_kib"`
	Digest     string          `json:"digest,omitempty"` // names its source

	// These are those of its result. An imported attempt has neither, nor has one from before they were kept.
	Tested problem.Tested `json:"tested,omitempty"`
	Lacks  problem.Lack   `json:"lacks,omitempty"`

	Score *float64 `json:"score,omitempty"` // in a room, where the problem has groups; the history keeps none
}

func (a *Attempt) fields() []any {
	return []any{
		&a.ID, moment{&a.At}, &a.Problem, &a.File, &a.Language, code{&a.Verdict}, &a.Passed, &a.Total,
		&a.FailedCase, &a.CPU, &a.MemoryKiB, &a.Digest, &a.Tested, &a.Lacks,
	}
}

// Digest names a source.
func Digest(source []byte) string {
	sum := sha256.Sum256(source)
	return hex.EncodeToString(sum[:16])
}

type blob struct{ bytes []byte }

func (b *blob) fields() []any { return []any{&b.bytes} }

// AddSource keeps a source, and returns its digest.
func (t *Tx) AddSource(source []byte) (string, error) {
	digest := Digest(source)
	_, err := t.exec(`INSERT OR IGNORE INTO sources VALUES (?, coalesce(?, x''))`, digest, source)
	return digest, err
}

// Source returns the source that a digest names.
func (t *Tx) Source(digest string) ([]byte, error) {
	found, err := first[blob](t, `SELECT text FROM sources WHERE digest = ?`, digest)
	if err != nil {
		return nil, err
	} else if found == nil || Digest(found.bytes) != digest {
		return nil, t.store.damaged("a source is missing or changed")
	}
	return found.bytes, nil
}

// AddAttempt keeps an attempt with its source, and fills in its ID and digest.
func (t *Tx) AddAttempt(a *Attempt, source []byte) (err error) {
	if a.Digest, err = t.AddSource(source); err != nil {
		return err
	}
	result, err := t.exec(`INSERT INTO attempts VALUES (NULL,?,?,?,?,?,?,?,?,?,?,?,?,?)`, a.fields()[1:]...)
	if err == nil {
		a.ID, err = result.LastInsertId()
	}
	return err
}

// Attempt returns the attempt with an ID, or nil.
func (t *Tx) Attempt(id int64) (*Attempt, error) {
	return first[Attempt](t, `SELECT * FROM attempts WHERE id = ?`, id)
}

// LastAttempt returns the latest attempt of a file, or nil.
func (t *Tx) LastAttempt(file string) (*Attempt, error) {
	return first[Attempt](t, `SELECT * FROM attempts WHERE file = ? ORDER BY at DESC, id DESC`, file)
}

// Attempts returns the latest attempts, newest first: of one problem, or with
// "" of all. A limit of 0 is none.
func (t *Tx) Attempts(problem string, limit int) ([]Attempt, error) {
	if limit == 0 {
		limit = -1
	}
	if problem == "" {
		return all[Attempt](t, `SELECT * FROM attempts ORDER BY at DESC, id DESC LIMIT ?`, limit)
	}
	return all[Attempt](t, `SELECT * FROM attempts WHERE problem = ? ORDER BY at DESC, id DESC LIMIT ?`, problem, limit)
}

// Tally counts the attempts at one problem that got one verdict.
type Tally struct {
	Problem string
	Verdict verdict.Verdict
	Count   int
}

func (t *Tally) fields() []any { return []any{&t.Problem, code{&t.Verdict}, &t.Count} }

// Tallies counts every attempt.
func (t *Tx) Tallies() ([]Tally, error) { return all[Tally](t, `SELECT * FROM tallies`) }

// Tried reports whether some attempt at a problem had this source.
func (t *Tx) Tried(problem string, source []byte) (bool, error) {
	found, err := first[Attempt](t, `SELECT * FROM attempts WHERE problem = ? AND digest = ?`, problem, Digest(source))
	return found != nil, err
}

// FirstWith returns the first attempt that was recorded with a source, or nil.
func (t *Tx) FirstWith(problem string, source []byte) (*Attempt, error) {
	return first[Attempt](t, `SELECT * FROM attempts WHERE problem = ? AND digest = ? ORDER BY id`, problem, Digest(source))
}
