package web

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

// releasedRoutes has requests that commit 6b480e3 answered, and which every later release must. Between
// them, they have each of its form keys and each key of its replies. Rows may be added, but never changed.
var releasedRoutes = []struct {
	job, form string
	// keys are those of a reply in JSON, each after the keys that it is inside. A download has its media type instead.
	keys string
}{
	{"check", "grid=8_1_6*3_5_7*4_9_3&did=check", "passes headline remarks mendable repair.cell repair.value faults rows.total rows.holds rows.fault columns.total diagonals.total"},
	{"check", "order=4&grid=1_2&groups=1.1_1.2&kind=semi&also=franklin&values=1..20&sum=40&allow-repeats=1", "groups.total groups.fault"},
	{"check", "grid=2_9_12*36_6_1*3_4_18&multiply=1&product=216", "passes"},
	{"solve", "grid=2__4**__8&did=steps", "status within remarks cells steps.cell steps.value steps.before steps.text"},
	{"solve", "order=4&grid=1_2_3", "conflict offer.label offer.sets.values"},
	{"solve", "grid=2_7*_15", "assumed"},
	{"construct", "order=5&method=siamese-right&kind=associative&values=0..24", "headline cells steps.text steps.move steps.cell"},
	{"construct", "order=6&method=lux", "steps.table"},
	{"construct", "format=svg&path=1", "image/svg+xml"},
	{"verify", "order=5&method=lozenge", "text"},
	{"count", "values=1..10&by=sum", "progress total classes what engine bars.value bars.total bars.share"},
	{"count", "grid=8&keep=1&sum=16", "reason"},
	{"count", "order=6", "error.message error.estimable"},
	{"count", "sum=x", "error.message error.field"},
	{"estimate", "order=4&kind=most-perfect", "progress text"},
	{"list", "order=4&up-to-symmetry=1&page=2", "first squares more"},
	{"list", "format=csv&limit=1&keep=1&grid=8", "text/csv"},
	{"puzzle", "format=html&count=2&difficulty=hard&seed=7&sums=30&title=Monday&per-page=4&no-key=1", "text/html"},
	{"export", "format=icnf&cubes=2&encoding=binary&up-to-symmetry=1", "text/plain"},
	{"export", "keep=1&grid=8", "text/plain"},
	{"save", "order=2&grid=1_2&format=csv", "text/csv"},
}

func postTo(path, body string) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	NewHandler(Options{Cores: 1}).ServeHTTP(reply, httptest.NewRequest(http.MethodPost, "http://localhost/api/"+path, strings.NewReader(body)))
	return reply
}

// keysOf returns the media type of a reply, and all the keys in its lines of JSON.
func keysOf(reply *httptest.ResponseRecorder) []string {
	mediaType, _, _ := strings.Cut(reply.Header().Get("Content-Type"), ";")
	keys := []string{mediaType}
	for line := range bytes.Lines(reply.Body.Bytes()) {
		keys = append(keys, keysIn(line, "")...)
	}
	return keys
}

func keysIn(value json.RawMessage, prefix string) (keys []string) {
	var (
		list   []json.RawMessage
		object map[string]json.RawMessage
	)
	switch {
	case json.Unmarshal(value, &list) == nil:
		for _, item := range list {
			keys = append(keys, keysIn(item, prefix)...)
		}
	case json.Unmarshal(value, &object) == nil:
		for key, item := range object {
			keys = append(append(keys, prefix+key), keysIn(item, prefix+key+".")...)
		}
	}
	return keys
}

func checkKeys(t *testing.T, path, body, want string) {
	t.Helper()
	reply := postTo(path, body)
	got := keysOf(reply)
	for key := range strings.FieldsSeq(want) {
		if !slices.Contains(got, key) {
			t.Errorf("%s %q: the reply has no %s: %.500s", path, body, key, reply.Body)
		}
	}
}

func TestReleasedRoutesKeepTheKeysOfTheirReplies(t *testing.T) {
	for _, r := range releasedRoutes {
		checkKeys(t, r.job, r.form, r.keys)
		checkKeys(t, r.job+"/command", r.form, "command")
	}
	checkKeys(t, "open", strings.Repeat("8 1 6\n3 5 7\n4 9 2\n\n", maxOpened+1), "squares.place squares.rows notes")
}

// A form key is heeded if leaving it out changes the command or the reply.
func TestReleasedRoutesHeedTheirFormKeys(t *testing.T) {
	for _, r := range releasedRoutes {
		fields := strings.Split(r.form, "&")
		for i, field := range fields {
			without := strings.Join(slices.Concat(fields[:i], fields[i+1:]), "&")
			isSame := func(path string) bool {
				return postTo(path, r.form).Body.String() == postTo(path, without).Body.String()
			}
			if isSame(r.job+"/command") && isSame(r.job) {
				t.Errorf("%s %q: %s makes no difference", r.job, r.form, field)
			}
		}
	}
	// The body of this route is the file, so its form is in the address.
	const zeros = "0 2 1\n2 1 0\n1 0 2\n"
	if postTo("open?allow-repeats=1", zeros).Body.String() == postTo("open", zeros).Body.String() {
		t.Error("open: allow-repeats makes no difference")
	}
}
