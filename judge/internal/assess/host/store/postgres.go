package store

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"chalkboard/judge/internal/base/fault"
)

type postgres struct {
	pgxQuerier
	pool *pgxpool.Pool
	jobs *river.Client[pgx.Tx]
}

// openPostgres never repeats the URL in an error, since it may hold a password.
func openPostgres(ctx context.Context, address string, connections int, log *slog.Logger) (database, error) {
	config, err := pgxpool.ParseConfig(address)
	if err != nil {
		return nil, fault.Input("--database is not a Postgres URL that can be read").
			Hintf("write postgres://USER:PASSWORD@HOST:5432/DATABASE, with %%XX for a password's punctuation")
	}
	config.MaxConns = int32(max(connections, 3)) // migrating takes two
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = 10 * time.Second
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	p := &postgres{pgxQuerier: pgxQuerier{pool}, pool: pool}
	if err = p.migrate(ctx, log); err == nil {
		p.jobs, err = river.NewClient(riverpgxv5.New(pool), &river.Config{Logger: log, FetchCooldown: fetchCooldown})
	}
	if err == nil {
		return p, nil
	}
	pool.Close()
	if _, known := errors.AsType[*fault.Error](err); known {
		return nil, err
	}
	return nil, fault.Cannot("cannot use the database: %v", err).Hintf("it must exist, and its user must be able to create tables")
}

func (p *postgres) migrate(ctx context.Context, log *slog.Logger) error {
	// A session's lock, since River builds an index in a way that waits for every open transaction.
	session, err := p.pool.Acquire(ctx)
	if err != nil {
		return err
	}
	lock := session.Hijack()
	defer lock.Close(context.WithoutCancel(ctx))
	for held := false; !held; {
		if err := lock.QueryRow(ctx, `SELECT pg_try_advisory_lock(hashtext($1))`, versionTable).Scan(&held); err != nil {
			return err
		} else if !held {
			time.Sleep(50 * time.Millisecond)
		}
	}
	db := stdlib.OpenDBFromPool(p.pool)
	defer db.Close()
	addRivers := func() error { return migrateRiver(ctx, riverpgxv5.New(p.pool), log) }
	return tables("BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY", addRivers).Up(ctx, db, goose.DialectPostgres)
}

func (p *postgres) Close() error {
	p.pool.Close()
	return nil
}

func (p *postgres) tryLock(ctx context.Context, name string) (func(), error) {
	session, err := p.pool.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	lock, held := session.Hijack(), false
	release := func() { _ = lock.Close(context.WithoutCancel(ctx)) } // the session's end releases it too
	// By default the lock of a machine that lost power would last for two hours.
	if _, err = lock.Exec(ctx, `SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3`); err == nil {
		err = lock.QueryRow(ctx, `SELECT pg_try_advisory_lock(hashtextextended(current_schema() || $1, 0))`, versionTable+name).Scan(&held)
	}
	if !held {
		release()
		return nil, err
	}
	return release, nil
}

// client never leads. River's leader maintains every job in the database, and
// while we led, another program's periodic jobs would not run.
func (p *postgres) client(config *river.Config) (client, error) {
	config.LeaderElectionDisabled = true
	return river.NewClient(riverpgxv5.New(p.pool), config)
}

func (p *postgres) update(ctx context.Context, change func(transaction) error) error {
	return pgx.BeginFunc(ctx, p.pool, func(tx pgx.Tx) error { return change(postgresTx{pgxQuerier{tx}, riverTx[pgx.Tx]{tx, p.jobs}}) })
}

type pgxQuerier struct {
	db interface {
		Query(context.Context, string, ...any) (pgx.Rows, error)
	}
}

func (q pgxQuerier) each(ctx context.Context, visit func(scanner) error, query string, args ...any) error {
	rows, err := q.db.Query(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	return visitRows(rows, visit)
}

type postgresTx struct {
	pgxQuerier
	riverTx[pgx.Tx]
}

func (t postgresTx) exec(ctx context.Context, statement string, args ...any) (int64, error) {
	tag, err := t.tx.Exec(ctx, statement, args...)
	return tag.RowsAffected(), err
}
