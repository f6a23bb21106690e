package host

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chalkboard/judge/internal/assess/batch"
	"chalkboard/judge/internal/assess/host/store"
	"chalkboard/judge/internal/base/fault"
)

// Key makes a token of a random salt. The database has only the salt and the
// token's hash, so it lets nobody in, and yet the host can be shown a link again.
type Key []byte

// LoadKey reads the key, which it first makes if there is none.
func LoadKey(path string) (Key, error) {
	key, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = createKey(path); err == nil || errors.Is(err, fs.ErrExist) {
			key, err = os.ReadFile(path)
		}
	}
	if err != nil {
		return nil, fault.Cannot("cannot keep the key to the links: %v", err).Hintf("set XDG_DATA_HOME to a folder that you can write")
	} else if len(key) < len(rand.Text()) {
		return nil, fault.Cannot("the key to the links is damaged").At(path, 0).Hintf("delete it; the links that were given out will still work")
	}
	return key, nil
}

// createKey links a finished file into place, since another server may be making one.
func createKey(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".key-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(rand.Text() + rand.Text())
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Link(file.Name(), path)
}

func (k Key) token(salt string) string {
	mac := hmac.New(sha256.New, k)
	mac.Write([]byte(salt))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil)[:20])
}

func (k Key) newLink() store.Link {
	salt := rand.Text()
	return store.Link{Salt: salt, Hash: hash(k.token(salt))}
}

func hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// Invitation is a guest, or with no name the host, and their token.
type Invitation struct {
	store.Guest
	Token string // "" once it is withdrawn
}

// Invitations lists the host and then the guests. Someone whose link was made
// with another key gets a second one, and the first still works.
func (r *Room) Invitations(ctx context.Context) ([]Invitation, error) {
	guests, err := r.Store.Guests(ctx, r.row.ID)
	if err != nil {
		return nil, err
	}
	links, err := r.Store.Links(ctx, r.row.ID)
	if err != nil {
		return nil, err
	}
	tokens := map[int64]string{}
	for _, l := range links {
		if token := r.Key.token(l.Salt); hash(token) == l.Hash {
			tokens[l.Guest] = token
		}
	}
	var added []store.Link
	for _, l := range links {
		if tokens[l.Guest] == "" {
			second := r.Key.newLink()
			second.Guest = l.Guest
			tokens[l.Guest], added = r.Key.token(second.Salt), append(added, second)
		}
	}
	invitations := make([]Invitation, len(guests))
	for i, g := range guests {
		invitations[i] = Invitation{g, tokens[g.ID]}
	}
	if len(added) > 0 {
		err = r.Store.AddLinks(ctx, added...)
	}
	return invitations, err
}

// Invitation finds one guest's, or gives store.ErrNotFound.
func (r *Room) Invitation(ctx context.Context, name string) (Invitation, error) {
	invitations, err := r.Invitations(ctx)
	if err != nil {
		return Invitation{}, err
	} else if i := slices.IndexFunc(invitations, func(v Invitation) bool { return v.Name == name }); i >= 0 {
		return invitations[i], nil
	}
	return Invitation{}, store.ErrNotFound
}

// Invite adds a guest, under a name that is not taken.
func (r *Room) Invite(ctx context.Context, name string) (Invitation, error) {
	name, bad := CleanName(name)
	if bad != nil {
		return Invitation{}, bad
	}
	if _, err := r.Invitation(ctx, name); err == nil {
		return Invitation{}, fault.Input("there is already a guest %q", name).Hintf("two people must not share a link, so give this one another name")
	}
	if err := r.Store.AddGuests(ctx, r.row, []store.Guest{{Name: name}}, r.Key.newLink); err != nil {
		return Invitation{}, err
	}
	return r.Invitation(ctx, name)
}

// Renew ends someone's links, and gives them a new one. Their work stays.
func (r *Room) Renew(ctx context.Context, g store.Guest) (Invitation, error) {
	link := r.Key.newLink()
	link.Guest = g.ID
	return Invitation{g, r.Key.token(link.Salt)}, r.Store.ReplaceLinks(ctx, link)
}

// Bearer finds whose token this is, or gives store.ErrNotFound.
func (r *Room) Bearer(ctx context.Context, token string) (store.Guest, error) {
	return r.Store.Bearer(ctx, r.row.ID, hash(token))
}

// Guest finds a guest by number, or gives store.ErrNotFound.
func (r *Room) Guest(ctx context.Context, id int64) (store.Guest, error) {
	return r.Store.Guest(ctx, r.row.ID, id)
}

const maxName = 200

// Person is someone to invite.
type Person struct {
	Name    string
	Columns batch.Columns // what else a roster says of them
}

func (p Person) row() store.Guest {
	g := store.Guest{Name: p.Name}
	if len(p.Columns) > 0 {
		details, _ := json.Marshal(p.Columns) // plain data
		g.Details = string(details)
	}
	return g
}

// ColumnsOf returns what a roster said of a guest. It is for the host alone.
func ColumnsOf(g store.Guest) (columns batch.Columns) {
	_ = json.Unmarshal([]byte(g.Details), &columns) // it is empty, or row wrote it
	return columns
}

// CleanName returns a guest's name with plain spaces, or says why it cannot be one.
func CleanName(name string) (string, *fault.Error) {
	switch name = strings.Join(strings.Fields(name), " "); {
	case name == "":
		return "", fault.Input("a guest needs a name")
	case !utf8.ValidString(name):
		return "", fault.Input("the name %q is not in UTF-8", name).Hintf(`from a spreadsheet, save the file as "CSV UTF-8"`)
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", fault.Input("the name %.40q holds a control character", name)
	case utf8.RuneCountInString(name) > maxName:
		return "", fault.Input("a name may have %d characters at most", maxName)
	}
	return name, nil
}
