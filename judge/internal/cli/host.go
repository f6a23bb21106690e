package cli

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"chalkboard/judge/internal/batch"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/host"
	"chalkboard/judge/internal/host/store"
	"chalkboard/judge/internal/icpc"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/report"
	"chalkboard/judge/internal/sandbox"
	"chalkboard/judge/internal/web"
	"chalkboard/judge/internal/workspace"
)

const hostFolder = ".chalkboard/host"

type hostFlags struct {
	workerFlags
	address                    addressFlags
	problems, guests           []string
	plan, roster, room, format string
	minutes                    int64
	timed, renew               bool
}

func (a *app) hostCommand() *cobra.Command {
	var f hostFlags
	command := &cobra.Command{
		Use:   "host",
		Short: "Host a judge for candidates or a class",
		Long: `Print a link for you and one for each guest, and serve them. A guest gets an editor,
the samples and verdicts. You see their code as they type it, and why it fails.

The same command again, or judge host alone, resumes with the same links.`,
		Example: `  judge host --problem two-sum --guest ana --guest ben --minutes 60
  judge host --plan week1.yaml --guests class.csv --url https://judge.example.org`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			f.timed, f.address.portGiven = command.Flags().Changed("minutes"), command.Flags().Changed("port")
			return a.host(command.Context(), f)
		},
	}
	flags := command.Flags()
	flags.StringArrayVarP(&f.problems, "problem", "p", nil, "set the problem of this `slug`; may be repeated")
	complete(command, "problem", a.completeSlugs)
	flags.StringVar(&f.plan, "plan", "", "set the problems of this `plan`: a name or a YAML file")
	flags.StringArrayVar(&f.guests, "guest", nil, "make a link for the guest of this `name`; may be repeated")
	flags.StringVar(&f.roster, "guests", "", "make a link for each name in this CSV `file`")
	flags.Int64Var(&f.minutes, "minutes", 0, "how long each guest has, from when they open a problem (default no limit)")
	flags.StringVar(&f.room, "room", "", "open or resume the room of this `name`")
	flags.BoolVar(&f.renew, "renew-host-link", false, "end your own link, and print a new one")
	f.address.add(command)
	addFormat(command, &f.format, "csv")
	flags.Lookup("format").Usage = "how to write the links"
	a.addWorkerFlags(command, &f.workerFlags, "a postgres:// `URL`, or a SQLite file (default "+hostFolder+"/host.db)", "how many jobs to judge at once here; 0 leaves them all to judge worker")
	return command
}

// keyPath is outside the workspace, so that a copy of the database has no way to a token.
func keyPath() string { return filepath.Join(filepath.Dir(history.DefaultPath()), "host.key") }

func (a *app) host(ctx context.Context, f hostFlags) error {
	wish, slugs, err := a.wish(f)
	if err != nil {
		return err
	}
	at, err := f.address.resolve()
	if err != nil {
		return err
	}
	room := &host.Room{Languages: a.languages, Exposed: at.exposed}
	worker, err := a.ownWorker(ctx, f, at.exposed)
	if err != nil {
		return err
	}
	if history.DefaultPath() == "" {
		return fault.Cannot("there is no folder for the key to the links").Hintf("set HOME or XDG_DATA_HOME")
	} else if room.Key, err = host.LoadKey(keyPath()); err != nil {
		return err
	}
	if f.database == "" {
		f.database = a.library.Shown(hostFolder + "/host.db")
		// It will hold the guests' work, which must not be committed with the workspace.
		if err := workspace.Create(a.library.Path(hostFolder+"/.gitignore"), []byte("*\n")); err != nil && !errors.Is(err, fs.ErrExist) {
			return fault.Cannot("%v", err).Hintf("name another place with --database")
		}
	}
	if room.Store, room.Shelf, err = a.openStore(ctx, f.workerFlags); err != nil {
		return err
	}
	defer room.Store.Close()
	for _, slug := range slugs {
		listed, err := a.offer(ctx, room, worker, slug)
		if err != nil {
			return err
		}
		wish.Problems = append(wish.Problems, listed)
	}
	resumed, err := room.Find(ctx, wish)
	if err != nil {
		return err
	}
	listener, port, err := f.address.open(&at, room.Port())
	if err != nil {
		return err
	}
	defer listener.Close()
	if earlier := room.Port(); earlier > 0 && earlier != port && !at.fixed {
		a.warn(fault.Cannot("the links have port %d now, and had %d", port, earlier))
	}
	if err := room.Open(ctx, wish.Guests, port); err != nil {
		return err
	}
	server := &web.Shared{Room: room, URL: at.url, TLS: at.tls, Log: a.logger(), Export: export}
	ctx, stop := context.WithCancel(ctx)
	group, ctx := errgroup.WithContext(ctx)
	if err = startWorker(ctx, group, room, worker); err == nil {
		err = a.announce(ctx, server, f, resumed)
	}
	if err == nil {
		group.Go(func() error { return room.Store.Rescue(ctx) })
		err = server.Serve(ctx, listener)
	}
	stop()
	return errors.Join(err, group.Wait())
}

func export(s *batch.Standings, format string) ([]byte, error) {
	var text bytes.Buffer
	err := report.Standings(report.NewPrinter(&text), s, format)
	return text.Bytes(), err
}

// wish reads the flags, and says what is wrong with them before anything is stored.
func (a *app) wish(f hostFlags) (wish host.Wish, slugs []string, err error) {
	if wish.Name = f.room; f.timed {
		wish.Minutes = &f.minutes
	}
	if f.minutes < 0 || f.minutes > host.MaxMinutes {
		return wish, nil, fault.Input("--minutes must be from 0, for no limit, to %d", host.MaxMinutes)
	}
	if f.roster != "" {
		if wish.Guests, err = host.ReadRoster(f.roster); err != nil {
			return wish, nil, err
		}
	}
	for _, given := range f.guests {
		name, bad := host.CleanName(given)
		if bad != nil {
			return wish, nil, bad
		} else if slices.Contains(wish.Guests, name) {
			return wish, nil, fault.Input("two guests are named %q", name).Hintf("two people must not share a link, so change one name")
		}
		wish.Guests = append(wish.Guests, name)
	}
	if f.plan != "" {
		plan, err := a.coach.Plan(f.plan)
		if err != nil {
			return wish, nil, err
		}
		f.problems = append(f.problems, plan.Slugs()...)
	}
	for _, slug := range a.refs(f.problems) {
		if a.isPath(slug) || icpc.Is(a.library.Path("problems/"+slug)) {
			return wish, nil, fault.Input("only a problem of the workspace can be hosted").At(slug, 0).Hintf("`judge import` makes one of a contest package")
		} else if !a.library.Has(slug) {
			return wish, nil, a.library.Unknown(slug)
		}
		slugs = append(slugs, slug)
	}
	return wish, slugs, nil
}

// ownWorker returns nil where other processes do all the judging.
func (a *app) ownWorker(ctx context.Context, f hostFlags, exposed bool) (*host.Worker, error) {
	if f.jobs == 0 {
		return nil, nil
	}
	w, err := a.newWorker(ctx, f.workerFlags)
	if err != nil {
		return nil, err
	} else if level := w.Engine.Sandbox.Level(); exposed && level != sandbox.Full {
		return nil, fault.Cannot("beyond this machine, guests' code needs the full sandbox, and this is %s", level).
			Hintf("`judge doctor` says how to get it")
	}
	return w, nil
}

// offer lists a problem that can be judged. Loading it with an engine first writes the cases that it awaits.
func (a *app) offer(ctx context.Context, room *host.Room, w *host.Worker, slug string) (host.Listed, error) {
	load := a.load
	if w != nil {
		load = w.Engine.Load
	}
	defer a.forget()
	switch p, err := load(ctx, slug); {
	case err != nil:
		return host.Listed{}, err
	case len(p.Cases) == 0:
		return host.Listed{}, fault.Cannot("%s has no cases, so nothing can be judged", slug).Hintf("`judge cases %s` writes them", slug)
	case p.Tested() != problem.InFull:
		a.warn(fault.Cannot("%s is not tested in full, so a wrong answer may pass", slug).Hintf("`judge cases %s --reference FILE` writes hidden cases", slug))
	}
	return room.List(ctx, a.library, slug)
}

// startWorker returns once the worker takes jobs, so that the first guest is offered its languages.
func startWorker(ctx context.Context, group *errgroup.Group, room *host.Room, w *host.Worker) error {
	if w == nil {
		return nil
	}
	w.Store, w.Shelf = room.Store, room.Shelf
	offer, err := w.Offer(ctx)
	if err != nil {
		return err
	}
	ready := make(chan struct{})
	group.Go(func() error { return w.Serve(ctx, offer, func() { close(ready) }) })
	select {
	case <-ready:
	case <-ctx.Done():
	}
	return nil
}

// announce prints the links, which is the only place where a token is written.
func (a *app) announce(ctx context.Context, server *web.Shared, f hostFlags, resumed bool) error {
	type link struct {
		Name string `json:"name"`
		URL  string `json:"url"`
	}
	room := server.Room
	invitations, err := room.Invitations(ctx)
	if err == nil && f.renew {
		invitations[0], err = room.Renew(ctx, invitations[0].Guest)
	}
	if err != nil {
		return err
	}
	own, guests, pairs, rows := server.Link(invitations[0].Token), []link{}, [][2]string{}, [][]string{}
	for _, v := range invitations[1:] {
		if url := server.Link(v.Token); url == "" {
			rows = append(rows, []string{report.Safe(v.Name), "withdrawn"})
		} else {
			guests, pairs, rows = append(guests, link{v.Name, url}), append(pairs, [2]string{v.Name, url}), append(rows, []string{report.Safe(v.Name), url})
		}
	}
	switch f.format {
	case "json":
		err = report.JSON(a.Stdout, map[string]any{"url": own, "guests": guests, "room": room.Name()})
	case "csv":
		a.log.Printf("Your own link: %s\n", own)
		err = report.Links(a.Stdout, pairs)
	default:
		a.out.Printf("Your link, which shows everything:\n  %s\n\n", own)
		if len(rows) > 0 {
			a.out.Printf("Send each guest theirs:\n  %s\n\n", strings.Join(report.Columns(rows, "ll"), "\n  "))
		}
	}
	a.describe(server, f, resumed)
	return err
}

func (a *app) describe(server *web.Shared, f hostFlags, resumed bool) {
	room, verb, where := server.Room, "Opened", report.Safe(f.database)
	if resumed {
		verb = "Resumed"
	}
	if store.IsPostgres(f.database) {
		where = "Postgres" // the URL may hold a password
	}
	a.log.Printf("%s %s, with %s, kept in %s.\n", verb, report.Safe(room.Name()), report.Count(len(room.Problems()), "problem"), where)
	if room.Minutes() > 0 {
		a.log.Printf("A guest has %s, from when they open a problem.\n", report.Count(int(room.Minutes()), "minute"))
	}
	if !room.Exposed {
		a.log.Printf("The links work on this machine only; for others, see --url and --tls-cert.\n")
	}
	if f.jobs == 0 {
		a.log.Printf("Nothing is judged until `judge worker` is started with this database.\n")
	}
	a.log.Printf("Ctrl-C stops the server; the same command resumes it, with the same links.\n")
	if i := slices.IndexFunc(room.Problems(), func(l host.Listed) bool { return l.Public }); i >= 0 {
		a.warn(fault.Cannot("the cases and editorials of the library, such as those of %s, ship with the judge, so they are no secret", room.Problems()[i].Slug).
			Hintf("to set a problem of your own: %s", a.command("new", "SLUG", "statement.txt", "--reference", "answer.py")))
	}
}
