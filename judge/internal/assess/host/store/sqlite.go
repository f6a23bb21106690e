package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	_ "modernc.org/sqlite" // the driver

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/migrate"
)

// sqliteFile has one connection that writes, as River asks, and others that
// read without waiting for it.
type sqliteFile struct {
	sqlQuerier
	writer, readers *sql.DB
	jobs            *river.Client[*sql.Tx]
	path            string
}

func openSQLite(ctx context.Context, path string, log *slog.Logger) (database, error) {
	f := &sqliteFile{}
	err := f.open(ctx, path, log)
	if err == nil {
		return f, nil
	}
	if f.readers != nil {
		_ = f.Close() // the first error says more
	}
	if known, ok := errors.AsType[*fault.Error](err); ok {
		return nil, known.At(path, 0)
	}
	return nil, fault.Cannot("cannot use the database: %v", err).At(path, 0).Hintf("name another file with --database")
}

func (f *sqliteFile) open(ctx context.Context, path string, log *slog.Logger) (err error) {
	if path, err = filepath.Abs(path); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	// It holds the hidden cases, and SQLite's other files take its mode. The file
	// is made only if it is missing: closing it would drop this process's locks.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close() // nothing was written
	}
	connect := func(options string) (*sql.DB, error) {
		address := url.URL{Scheme: "file", Path: path, RawQuery: "_pragma=busy_timeout(15000)&" + options}
		return sql.Open("sqlite", address.String())
	}
	if f.writer, err = connect("_txlock=immediate&_pragma=synchronous(full)&_pragma=foreign_keys(on)"); err != nil {
		return err
	}
	if f.readers, err = connect("_pragma=query_only(on)"); err != nil {
		return err
	}
	const readers = 4
	f.writer.SetMaxOpenConns(1)
	f.readers.SetMaxOpenConns(readers)
	f.readers.SetMaxIdleConns(readers)
	f.sqlQuerier, f.path = sqlQuerier{f.readers}, path
	if err := f.migrate(ctx, path, log); err != nil {
		return err
	}
	f.jobs, err = river.NewClient(riversqlite.New(f.writer), &river.Config{Logger: log, FetchCooldown: fetchCooldown})
	return err
}

func (f *sqliteFile) migrate(ctx context.Context, path string, log *slog.Logger) error {
	err := tables("INTEGER PRIMARY KEY AUTOINCREMENT", func() error {
		if _, err := f.writer.ExecContext(ctx, `PRAGMA journal_mode = wal`); err != nil {
			return err
		}
		return migrateRiver(ctx, riversqlite.New(f.writer), log)
	}).SQLite(ctx, f.writer, path)
	if errors.Is(err, migrate.ErrForeign) {
		return fmt.Errorf("%w, and is left untouched", err)
	}
	return err
}

func (f *sqliteFile) Close() error { return errors.Join(f.readers.Close(), f.writer.Close()) }

func (f *sqliteFile) tryLock(_ context.Context, name string) (func(), error) {
	path, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		return nil, err
	}
	lock := flock.New(fmt.Sprintf("%s.%.8x.lock", path, sha256.Sum256([]byte(name))))
	if held, err := lock.TryLock(); !held {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil // the process's end releases it too
}

func (f *sqliteFile) client(config *river.Config) (client, error) {
	return river.NewClient(riversqlite.New(f.writer), config)
}

func (f *sqliteFile) update(ctx context.Context, change func(transaction) error) error {
	tx, err := f.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it fails only after a commit
	if err := change(sqliteTx{sqlQuerier{tx}, riverTx[*sql.Tx]{tx, f.jobs}}); err != nil {
		return err
	}
	return tx.Commit()
}

type sqlQuerier struct {
	db interface {
		QueryContext(context.Context, string, ...any) (*sql.Rows, error)
	}
}

func (q sqlQuerier) each(ctx context.Context, visit func(scanner) error, query string, args ...any) error {
	rows, err := q.db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	return visitRows(rows, visit)
}

type sqliteTx struct {
	sqlQuerier
	riverTx[*sql.Tx]
}

func (t sqliteTx) exec(ctx context.Context, statement string, args ...any) (int64, error) {
	result, err := t.tx.ExecContext(ctx, statement, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}
