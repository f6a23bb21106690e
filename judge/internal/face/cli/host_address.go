package cli

import (
	"crypto/tls"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/face/web"
)

const hostPort = 7338

// addressFlags say where `host` listens, and how guests reach it.
type addressFlags struct {
	listen, url, certificate, key string
	port                          int
	portGiven                     bool
}

func (f *addressFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.listen, "listen", "127.0.0.1", "the `address` to listen on; 0.0.0.0 is all of this machine's")
	flags.IntVar(&f.port, "port", hostPort, "the port to listen on; 0 picks a free one. A room that resumes has its own")
	flags.StringVar(&f.url, "url", "", "the https:// `URL` by which guests reach it, as through a proxy")
	flags.StringVar(&f.certificate, "tls-cert", "", "serve HTTPS with the certificate in this PEM `file`")
	flags.StringVar(&f.key, "tls-key", "", "the PEM `file` with that certificate's key")
	command.MarkFlagsRequiredTogether("tls-cert", "tls-key")
}

// address is what those flags come to.
type address struct {
	ip      netip.Addr
	url     *url.URL // its port is added once it is known, unless fixed
	fixed   bool
	tls     *tls.Config
	exposed bool // others than this machine's users can reach it
}

func isLocal(name string) bool {
	ip, _ := netip.ParseAddr(name) // a name gives the zero address
	return name == "localhost" || ip.IsLoopback()
}

// resolve refuses to let a token cross a network in the clear.
func (f *addressFlags) resolve(log *slog.Logger) (at address, err error) {
	if f.port < 0 || f.port > 65535 {
		return at, fault.Input("a port is from 0 to 65535")
	}
	if at.ip, err = netip.ParseAddr(strings.Replace(f.listen, "localhost", "127.0.0.1", 1)); err != nil {
		return at, fault.Input("--listen takes an IP address, not %q", f.listen).Hintf("0.0.0.0 is all of this machine's; the port goes in --port, and a name in --url")
	}
	at.url = &url.URL{Scheme: "http", Host: at.ip.String()}
	if f.certificate != "" {
		files := &web.Certificate{File: f.certificate, KeyFile: f.key, Log: log}
		pair, err := files.Load()
		if err != nil {
			return at, fault.Input("cannot use the certificate: %v", err).At(f.certificate, 0)
		}
		at.tls, at.url.Scheme = &tls.Config{GetCertificate: files.Current}, "https"
		if names := pair.Leaf.DNSNames; !at.ip.IsLoopback() && len(names) > 0 && !strings.HasPrefix(names[0], "*") {
			at.url.Host = names[0]
		} else if ips := pair.Leaf.IPAddresses; at.ip.IsUnspecified() && len(ips) > 0 {
			at.url.Host = ips[0].String()
		} else if at.ip.IsUnspecified() && f.url == "" {
			return at, fault.Input("the certificate names no one machine for the links").At(f.certificate, 0).Hintf("add --url https://NAME:PORT")
		}
	}
	at.fixed = f.url != ""
	if at.fixed {
		given, err := url.Parse(strings.TrimSuffix(f.url, "/"))
		if err != nil || given.Host == "" || given.Scheme != "http" && given.Scheme != "https" || *given != (url.URL{Scheme: given.Scheme, Host: given.Host}) {
			return at, fault.Input("--url takes a site with no path, such as https://judge.example.org")
		}
		at.url = &url.URL{Scheme: given.Scheme, Host: strings.ToLower(given.Host)}
		if at.url.Scheme == "https" {
			at.url.Host = strings.TrimSuffix(at.url.Host, ":443") // as a browser words its origin
		}
	}
	at.exposed = !at.ip.IsLoopback() || at.fixed && !isLocal(at.url.Hostname())
	if at.exposed && at.url.Scheme != "https" {
		return at, fault.Input("beyond this machine the links need HTTPS, since each holds a token").
			Hintf("give --tls-cert and --tls-key; or, behind a proxy that has a certificate, --url https://NAME")
	}
	return at, nil
}

// open prefers the port that a room had, so that its links stay the same.
func (f *addressFlags) open(at *address, earlier int) (listener net.Listener, port int, err error) {
	port = f.port
	if earlier > 0 && (!f.portGiven || port == 0) {
		port = earlier
	}
	if listener, err = web.Listen(at.ip, port); err != nil && f.port == 0 {
		listener, err = web.Listen(at.ip, 0)
	}
	if err != nil {
		return nil, 0, err
	}
	port = listener.Addr().(*net.TCPAddr).Port
	if !at.fixed {
		at.url.Host = net.JoinHostPort(at.url.Host, strconv.Itoa(port))
	}
	return listener, port, nil
}
