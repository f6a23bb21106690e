package hosttest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// ErrNoNginx says that it is not installed.
var ErrNoNginx = errors.New("there is no nginx: install it")

// Certify writes cert.pem and key.pem for loopback into a folder, and returns a pool that trusts only them.
func Certify(dir string) (*x509.CertPool, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour)}
	certificate, unsigned := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	text, pool := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), x509.NewCertPool()
	pool.AppendCertsFromPEM(text)
	return pool, errors.Join(unsigned, err, os.WriteFile(filepath.Join(dir, "cert.pem"), text, 0o600),
		os.WriteFile(filepath.Join(dir, "key.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}), 0o600))
}

// The server block is that of docs/reference/hosting.md. The rest keeps every file in the test's folder.
const nginxConfig = `daemon off; master_process off; pid nginx.pid; error_log stderr notice;
events {}
http {
  client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
  server {
    listen 127.0.0.1:%s ssl http2;
    ssl_certificate cert.pem;
    ssl_certificate_key key.pem;
    access_log off;
    client_max_body_size 2m;
    location / { proxy_pass http://%s; }
  }
}
`

// Nginx starts a real nginx on a loopback port, with TLS and HTTP/2, in front of an address. It keeps its files in dir.
func Nginx(dir, port, upstream string) (*Process, error) {
	program, err := exec.LookPath("nginx")
	if err != nil { // Debian keeps it off a user's PATH
		program, err = exec.LookPath("/usr/sbin/nginx")
	}
	if err != nil {
		return nil, ErrNoNginx
	}
	config := filepath.Join(dir, "nginx.conf")
	if _, err := Certify(dir); err != nil {
		return nil, err
	} else if err := os.WriteFile(config, fmt.Appendf(nil, nginxConfig, port, upstream), 0o600); err != nil {
		return nil, err
	}
	return Start(exec.Command(program, "-e", "stderr", "-p", dir, "-c", config), "nginx/") // it names its version once it listens
}
