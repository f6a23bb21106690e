package history

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"chalkboard/judge/internal/base/verdict"
)

// Tx is one transaction on a Store. It keeps its first error, as a bufio.Writer does:
// after that, reads find nothing and writes do nothing, and View or Update returns the error.
type Tx struct {
	ctx   context.Context
	tx    *sql.Tx
	store *Store
	err   error

	prepared map[string]*sql.Stmt // an import runs the same few many times
}

// Fail ends the transaction with an error, unless that is nil. It reports whether the
// transaction has failed, now or before.
func (t *Tx) Fail(err error) bool {
	t.err = cmp.Or(t.err, err)
	return t.Failed()
}

// Failed must be asked before anything that a rollback would not undo, such as writing a file.
func (t *Tx) Failed() bool { return t.err != nil }

// exec returns the ID of the row that it inserted, if any.
func (t *Tx) exec(statement string, args ...any) (id int64) {
	if t.Failed() || t.Fail(t.check()) {
		return 0
	}
	if t.prepared[statement] == nil {
		prepared, err := t.tx.PrepareContext(t.ctx, statement) // it is closed with the transaction
		if t.Fail(err) {
			return 0
		}
		t.prepared[statement] = prepared
	}
	result, err := t.prepared[statement].Exec(args...) // the transaction heeds the context
	if err == nil {
		id, err = result.LastInsertId()
	}
	t.Fail(err)
	return id
}

// put runs an INSERT that is complete but for its values.
func (t *Tx) put(insert string, values ...any) {
	t.exec(insert+" VALUES (?"+strings.Repeat(",?", len(values)-1)+")", values...)
}

// check looks for damage before the first write. A file too large to read in
// a moment is left to SQLite, which checks each page that a write passes.
func (t *Tx) check() error {
	const largest = 8 << 20
	if t.store.checked.Load() {
		return nil
	}
	if info, err := os.Stat(t.store.Path); err == nil && info.Size() <= largest {
		var finding string
		if err := t.tx.QueryRowContext(t.ctx, `PRAGMA quick_check(1)`).Scan(&finding); err != nil {
			return err
		} else if finding != "ok" {
			return t.store.damaged("it fails SQLite's check")
		}
	}
	t.store.checked.Store(true)
	return nil
}

// row lists pointers to its fields, in the order of its table's columns.
type row[T any] interface {
	*T
	fields() []any
}

func all[T any, P row[T]](t *Tx, query string, args ...any) []T {
	items := []T{}
	if t.Failed() {
		return items
	}
	rows, err := t.tx.QueryContext(t.ctx, query, args...)
	if t.Fail(err) {
		return items
	}
	defer rows.Close()
	for rows.Next() {
		var item T
		if err := rows.Scan(P(&item).fields()...); err != nil {
			t.Fail(t.store.damaged(err.Error()))
			return nil
		}
		items = append(items, item)
	}
	t.Fail(rows.Err())
	return items
}

// first returns nil if there is no row.
func first[T any, P row[T]](t *Tx, query string, args ...any) *T {
	if items := all[T, P](t, query+" LIMIT 1", args...); len(items) > 0 {
		return &items[0]
	}
	return nil
}

// moment stores a time as Unix milliseconds, and the zero time as 0.
type moment struct{ at *time.Time }

func (m moment) Value() (driver.Value, error) {
	if m.at.IsZero() {
		return int64(0), nil
	}
	return m.at.UnixMilli(), nil
}

func (m moment) Scan(column any) error {
	ms, ok := column.(int64)
	if !ok {
		return fmt.Errorf("%v is not a time", column)
	} else if ms != 0 {
		*m.at = time.UnixMilli(ms).UTC()
	}
	return nil
}

// code stores a verdict by its name, which outlives its number.
type code struct{ verdict *verdict.Verdict }

func (c code) Value() (driver.Value, error) {
	text, err := c.verdict.MarshalText()
	return string(text), err
}

func (c code) Scan(column any) error {
	text, _ := column.(string)
	return c.verdict.UnmarshalText([]byte(text))
}

// document stores a value as JSON.
type document struct{ value any }

func (d document) Value() (driver.Value, error) {
	text, err := json.Marshal(d.value)
	return string(text), err
}

func (d document) Scan(column any) error {
	text, _ := column.(string)
	return json.Unmarshal([]byte(text), d.value)
}
