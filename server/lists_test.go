package server

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// plainly sends a request that the description need not cover.
func (s *site) plainly(method, target, body string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, "http://localhost:8080"+target, strings.NewReader(body))
	request.RemoteAddr = "127.0.0.1:4000"
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Add(name, value); name == "Host" {
			request.Host = value
		}
	}
	response := httptest.NewRecorder()
	s.handler.ServeHTTP(response, request)
	return response
}

const multipartType = "multipart/form-data; boundary=b"

func asMultipart(table string) string {
	return "--b\r\nContent-Disposition: form-data; name=file; filename=\"../watch.csv\"\r\n\r\n" + table + "\r\n--b--\r\n"
}

func (s *site) sendList(target, table string) *httptest.ResponseRecorder {
	return s.plainly("POST", apiRoot+target, asMultipart(table), "Content-Type: "+multipartType)
}

func expectAnswer(t *testing.T, response *httptest.ResponseRecorder, status int, words string) {
	t.Helper()
	if response.Code != status || !strings.Contains(response.Body.String(), words) {
		t.Errorf("got %d %.400s, want %d with %q", response.Code, response.Body, status, words)
	}
}

func TestATableIsPreviewedImportedMatchedFollowedAndRemoved(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		upload := func(target string) *httptest.ResponseRecorder {
			return s.sendList(target, "Who,Desk\nAna Ruiz,ports\n,ships\n")
		}
		expectAnswer(t, upload("/lists/preview"), 200, `"holds":"","headers":["Who","Desk"]`)
		expectAnswer(t, upload("/lists"), 400, `no \"name\" column`)
		expectAnswer(t, upload("/lists?column=name%3DWho"), 200, "watch.csv, row 3: it has no name")
		expectAnswer(t, s.call("GET /matches", ""), 200, `"attributes":{"Desk":["ports"]}`)
		expectAnswer(t, s.call("GET /lists/records?name=watch", ""), 200, `"listOnly":true`)
		expectAnswer(t, s.call("GET /overview?list=watch", ""), 200, "LEADS")

		expectAnswer(t, s.call("POST /follows", `{"kind": "list", "what": "watch"}`), 201, "watch")
		expectAnswer(t, s.plainly("POST", apiRoot+"/documents?name=new.txt", "Ana Ruiz (Person) | OWNS | Calder Freight"), 200, `"added":1`)
		response := s.call("GET /news", "")
		expectAnswer(t, response, 200, `"change":"new"`)
		expectAnswer(t, s.plainly("GET", apiRoot+feedPath, ""), 200, "<title>New link: ")
		var found struct{ Mark string }
		must(t, json.Unmarshal(response.Body.Bytes(), &found))
		expectAnswer(t, s.call("POST /news/seen?mark="+found.Mark, ""), 204, "")
		expectAnswer(t, s.call("GET /news", ""), 200, `"items":[]`)

		expectAnswer(t, s.call("DELETE /lists?name=watch", ""), 200, `"records":1`)
		expectAnswer(t, s.call("GET /matches", ""), 200, `"items":[]`)
	})
}

func TestAColleagueReadsOrEditsUnderTheirName(t *testing.T) {
	s := newSite(t, Options{})
	editor, err := s.graph.AddColleague(t.Context(), "desk 1", true)
	must(t, err)
	reader, err := s.graph.AddColleague(t.Context(), "desk 2", false)
	must(t, err)
	articles, err := s.graph.Documents(t.Context(), "", derive.Page{})
	must(t, err)
	id := articles.Items[0].ID
	removal, edits, reads := `{"kind": "remove-document", "documents": ["`+id+`"]}`, "Authorization: Bearer "+editor, "Authorization: Bearer "+reader

	expectAnswer(t, s.plainly("GET", apiRoot+"/status", ""), 401, `"error"`)
	expectAnswer(t, s.plainly("GET", apiRoot+"/documents/"+id, "", reads), 200, `"text"`)
	expectAnswer(t, s.plainly("POST", apiRoot+"/decisions", removal, reads), 403, "only to read")
	expectAnswer(t, s.plainly("POST", apiRoot+"/decisions", removal, edits), 201, `"author":"desk 1"`)
	expectAnswer(t, s.plainly("GET", apiRoot+"/documents/"+id, "", reads), 404, "no document")
	expectAnswer(t, s.plainly("GET", apiRoot+"/documents/"+id, "", edits), 200, `"removed":true`)
	expectAnswer(t, s.plainly("GET", apiRoot+"/info", "", reads), 200, `"readOnly":true`)
	expectAnswer(t, s.plainly("POST", apiRoot+"/follows", `{"kind": "search", "what": "port"}`, reads), 201, "port")
	expectAnswer(t, s.plainly("GET", apiRoot+feedPath+"?token="+reader, ""), 200, "<feed")
	expectAnswer(t, s.plainly("GET", apiRoot+"/status?token="+reader, ""), 401, "")

	must(t, s.graph.RemoveColleague(t.Context(), "desk 2"))
	expectAnswer(t, s.plainly("GET", apiRoot+"/status", "", reads), 401, "")
}

func TestAStrangerGetsASignInPage(t *testing.T) {
	s, form := newSite(t, Options{Token: "a+b/c="}), "Content-Type: application/x-www-form-urlencoded"
	expectAnswer(t, s.plainly("GET", "/", ""), 401, `"alert" hidden>`)
	expectAnswer(t, s.plainly("GET", "/?token=wrong", ""), 401, `"alert">`)
	expectAnswer(t, s.plainly("POST", "/", "token=wrong", form), 401, `"alert">`)
	expectAnswer(t, s.plainly("POST", "/", "token=a%2Bb%2Fc%3D", form, "Sec-Fetch-Site: cross-site"), 401, "")
	for _, response := range []*httptest.ResponseRecorder{s.plainly("GET", "/?token=a+b/c=", ""), s.plainly("POST", "/", "token=a%2Bb%2Fc%3D", form)} {
		cookie, _, _ := strings.Cut(response.Header().Get("Set-Cookie"), ";")
		expectAnswer(t, s.plainly("GET", "/", "", "Cookie: "+cookie), 200, "<h1>Hearsay</h1>")
	}
}

func TestAProxysHeaderCountsOnlyWhenAndWhereItIsTrusted(t *testing.T) {
	const user = "X-User: desk 1"
	trusting := &Access{ProxyHeader: "X-User", ProxyHosts: []string{"desk.example"}}
	for name, c := range map[string]struct {
		options Options
		headers []string
		want    int
	}{
		"not told to":     {Options{Token: "t"}, []string{user}, http.StatusUnauthorized},
		"told to":         {Options{Access: trusting}, []string{user}, http.StatusOK},
		"its own name":    {Options{Access: trusting}, []string{user, "Host: desk.example"}, http.StatusOK},
		"another name":    {Options{Access: trusting}, []string{user, "Host: rebound.example"}, http.StatusUnauthorized},
		"no header":       {Options{Access: trusting}, nil, http.StatusUnauthorized},
		"two headers":     {Options{Access: trusting}, []string{user, user}, http.StatusUnauthorized},
		"another machine": {Options{Access: &Access{ProxyHeader: "X-User", Proxies: []netip.Prefix{netip.MustParsePrefix("192.0.2.7/32")}}}, []string{user}, http.StatusUnauthorized},
	} {
		s := newSite(t, c.options)
		if got := s.plainly("POST", apiRoot+"/views", `{"name": "v", "entities": []}`, c.headers...).Code; got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
		if views, _ := s.graph.Views(graph.WithAuthor(t.Context(), "")); c.want == http.StatusOK && views[0].Author != "desk 1" {
			t.Errorf("%s: the view is %q's", name, views[0].Author)
		}
	}
}

func TestAnAliasFileIsListedWholeUnlessFewerRowsAreAskedFor(t *testing.T) {
	s := newSite(t, Options{})
	rows := func(d graph.Decision) []int { return []int{len(d.Names), d.OmittedRows} }
	s.want("the answer", rows(ask[graph.Decision](s, "POST /aliases?aliasRows=1", "Norvik,NVK\nTidewater,Tide Oil\nCalder,Calder Freight\n")), "[1 2]")
	ask[graph.Decision](s, "POST /decisions", `{"kind": "not-same", "entities": ["{Ana Ruiz}", "{Per Holm}"]}`)
	for query, want := range map[string]string{"?aliasRows=1": "[[2 0] [1 2]]", "?aliasRows=3": "[[2 0] [3 0]]", "": "[[2 0] [3 0]]"} {
		s.want(query, each(ask[list[graph.Decision]](s, "GET /decisions"+query, "").Items, rows), want)
	}
	expectAnswer(t, s.call("GET /decisions?aliasRows=0", ""), 400, "use 1 to 1000")
}
