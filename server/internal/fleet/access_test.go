package fleet_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	natsd "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"

	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func save(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, content, 0o600))
	return path
}

// selfSigned makes one certificate that serves as the authority's, the server's and the client's.
func selfSigned(t *testing.T) (certFile, keyFile string, config *tls.Config) {
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	template := &x509.Certificate{
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour),
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, IsCA: true, BasicConstraintsValid: true,
	}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	must(t, err)
	certFile = save(t, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert}))
	keyFile = save(t, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
	config, err = natsd.GenTLSConfig(&natsd.TLSConfigOpts{CertFile: certFile, KeyFile: keyFile, CaFile: certFile, Verify: true})
	must(t, err)
	return certFile, keyFile, config
}

func TestAPasswordOverTLSWorksAndIsNeverLogged(t *testing.T) {
	t.Parallel()
	b := newBroker(t)
	cert, key, config := selfSigned(t)
	b.options.TLSConfig, b.options.TLSVerify, b.options.TLSTimeout, b.options.AuthTimeout = config, true, 60, 60
	b.options.Username, b.options.Password = "judge", "s3cret/word"
	b.start()
	with := func(password string) string { return strings.Replace(b.url, "nats://", "tls://judge:"+password+"@", 1) }
	right := server.Broker{URL: with("s3cret%2Fword"), CA: cert, Cert: cert, Key: key}
	r := newRig(t, "", func(config *server.Config) { config.Fleet.Broker = right })
	path := r.learner.Submit(Sum, RightSum)
	for cause, broker := range map[string]server.Broker{
		"uthorization":      {URL: with("s3cret-guess"), CA: cert, Cert: cert, Key: key},
		"unknown authority": {URL: right.URL, Cert: cert, Key: key},
	} {
		drain := r.work(func(config *server.WorkerConfig) { config.Broker = broker })
		r.awaitLog(cause, 1)
		drain()
	}
	r.learner.Get(path).Has("status", "queued")
	r.work()
	r.wantOnce(path)
	if r.logged("s3cret") > 0 || r.logged("tls://127.0.0.1") == 0 {
		t.Error("the log should name the broker, and no password")
	}
}

func TestACredentialsFileWorks(t *testing.T) {
	t.Parallel()
	pair := func(create func() (nkeys.KeyPair, error)) (nkeys.KeyPair, string) {
		keys, err := create()
		must(t, err)
		public, err := keys.PublicKey()
		must(t, err)
		return keys, public
	}
	sign := func(claims jwt.Claims, keys nkeys.KeyPair) string {
		token, err := claims.Encode(keys)
		must(t, err)
		return token
	}
	operator, operatorID := pair(nkeys.CreateOperator)
	account, accountID := pair(nkeys.CreateAccount)
	_, systemID := pair(nkeys.CreateAccount)
	user, userID := pair(nkeys.CreateUser)
	claims := jwt.NewAccountClaims(accountID)
	claims.Limits.JetStreamLimits = jwt.JetStreamLimits{DiskStorage: -1, Streams: -1, Consumer: -1}
	accounts := &natsd.MemAccResolver{}
	must(t, accounts.Store(accountID, sign(claims, operator)))
	must(t, accounts.Store(systemID, sign(jwt.NewAccountClaims(systemID), operator)))
	seed, err := user.Seed()
	must(t, err)
	credentials, err := jwt.FormatUserConfig(sign(jwt.NewUserClaims(userID), account), seed)
	must(t, err)

	b := newBroker(t)
	b.options.TrustedKeys, b.options.AccountResolver, b.options.SystemAccount, b.options.AuthTimeout = []string{operatorID}, accounts, systemID, 60
	r := newRig(t, b.start().url, func(config *server.Config) { config.Fleet.Broker.Credentials = save(t, credentials) })
	drain := r.work(func(config *server.WorkerConfig) { config.Broker.Credentials = "" })
	r.awaitLog("uthorization", 1)
	drain()
	r.work()
	r.wantOnce(r.learner.Submit(Sum, RightSum))
}

func TestNoFormOfAURLShowsItsSecret(t *testing.T) {
	const secret = "s3cret"
	for _, form := range []string{"nats://%s@host", "nats://user:%s@host:4222", "user:%s@host", "nats://a:1,tls://user:%s@b"} {
		for _, mark := range strings.Split("x/?#,%@: [\\\n", "") {
			for _, password := range []string{secret + mark + secret, "12" + mark + secret, secret + mark} {
				broker := server.Broker{URL: fmt.Sprintf(form, password)}
				if shown := fmt.Sprint(broker, broker.Check()); strings.Contains(shown, secret) {
					t.Errorf("%q is shown as %s", broker.URL, shown)
				}
			}
		}
	}
	if broker := (server.Broker{URL: "nats://token@a:1, tls://u:p@b:2"}); broker.Check() != nil || broker.String() != "nats://a:1,tls://b:2" {
		t.Errorf("got %s, %v", broker, broker.Check())
	}
}

func TestAWorkerHasNoDatabaseAndTheBinaryNoBroker(t *testing.T) {
	t.Parallel()
	for path, parts := range map[string]struct{ needed, barred string }{
		"./node":              {"nats-io/nats.go", "gorm.io"},
		"../../../cmd/duipai": {"gorm.io", "nats-io/nats-server"},
	} {
		imports, err := exec.CommandContext(t.Context(), "go", "list", "-deps", path).Output()
		must(t, err)
		if !strings.Contains(string(imports), parts.needed) || strings.Contains(string(imports), parts.barred) {
			t.Errorf("%s should import %s, and not %s", path, parts.needed, parts.barred)
		}
	}
}
