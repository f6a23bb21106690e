// Package migrate brings a database's tables up to date, and refuses a database
// that is not this judge's to change. It knows nothing of what the tables hold.
package migrate

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"

	"chalkboard/judge/internal/base/fault"
)

// ErrForeign refuses a SQLite file that has tables, but not the schema's.
var ErrForeign = errors.New("it is some other database")

// Schema is the tables that one kind of database should have.
type Schema struct {
	Name    string // what a message calls the database
	Hint    string // what to do with one that a newer judge wrote
	Table   string // where goose records the version
	Version int64  // the number of the last migration

	Files fs.FS              // the migrations that are written in SQL
	Steps []*goose.Migration // and those that are written in Go
	// Then, if set, follows the migrations under the same lock, even when none was due.
	Then func() error
}

// SQLite migrates the file at path, which db has open. It writes nothing to a file that it refuses.
func (s Schema) SQLite(ctx context.Context, db *sql.DB, path string) error {
	var tables, ours, found int64
	err := db.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE name = $1) FROM sqlite_schema`, s.Table).Scan(&tables, &ours)
	if err == nil && ours > 0 {
		err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+s.Table).Scan(&found)
	}
	switch {
	case err != nil:
		return err
	case tables > 0 && ours == 0:
		return ErrForeign
	case found > s.Version:
		return s.tooNew(found).At(path, 0)
	case found == s.Version && s.Then == nil:
		return nil
	}
	// goose has no lock of its own for SQLite.
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	return s.Up(ctx, db, goose.DialectSQLite3)
}

// Up migrates a database that the caller has locked against other judges.
func (s Schema) Up(ctx context.Context, db *sql.DB, dialect goose.Dialect) error {
	provider, err := goose.NewProvider(dialect, db, s.Files, goose.WithTableName(s.Table), goose.WithGoMigrations(s.Steps...))
	if err != nil {
		return err
	}
	found, err := provider.GetDBVersion(ctx)
	if err != nil {
		return err
	}
	if found > s.Version {
		return s.tooNew(found)
	}
	if _, err := provider.Up(ctx); err != nil || s.Then == nil {
		return err
	}
	return s.Then()
}

func (s Schema) tooNew(found int64) *fault.Error {
	return fault.Cannot("%s is from a newer judge (version %d; this one reads %d), and is left untouched", s.Name, found, s.Version).
		Hintf("%s", s.Hint)
}
