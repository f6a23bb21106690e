package web

import (
	"crypto/tls"
	"errors"
	"log/slog"
	"os"
	"sync"
)

// Certificate follows a pair of PEM files, so that a renewal needs no restart.
type Certificate struct {
	File, KeyFile string
	Log           *slog.Logger

	mutex sync.Mutex
	texts [2]string // as last read, good or bad
	pair  *tls.Certificate
}

// Load reads the files, and returns the last good pair. It reports each bad state of the files once.
func (c *Certificate) Load() (*tls.Certificate, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	certificate, noCertificate := os.ReadFile(c.File)
	key, noKey := os.ReadFile(c.KeyFile)
	texts := [2]string{string(certificate), string(key)}
	if c.pair != nil && texts == c.texts {
		return c.pair, nil
	}
	c.texts = texts
	if err := errors.Join(noCertificate, noKey); err != nil {
		return c.pair, err
	}
	pair, err := tls.X509KeyPair(certificate, key)
	if err == nil {
		c.pair = &pair
	}
	return c.pair, err
}

// Current serves as tls.Config.GetCertificate, once Load has succeeded. A
// renewal writes one file after the other, and meanwhile the old pair is used.
func (c *Certificate) Current(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	pair, err := c.Load()
	if err != nil {
		c.Log.Warn("the certificate's files cannot be used, so the earlier certificate stays", "error", err)
	}
	return pair, nil
}
