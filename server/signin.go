package server

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
)

//go:embed signin.html
var signInPage string

// signInPolicy allows the page its one style and its form, since the explorer's files need a token.
var signInPolicy = func() string {
	_, style, _ := strings.Cut(signInPage, "<style>")
	style, _, _ = strings.Cut(style, "</style>")
	sum := sha256.Sum256([]byte(style))
	return "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
}()

func showSignIn(c *gin.Context, wrong bool) {
	page := signInPage
	if wrong {
		page = strings.Replace(page, " hidden>", ">", 1)
	}
	c.Header("Content-Security-Policy", signInPolicy)
	c.Header("WWW-Authenticate", "Bearer")
	c.Data(http.StatusUnauthorized, "text/html; charset=utf-8", []byte(page))
	c.Abort()
}

// cookieName differs between servers, since all the ports of a host share their cookies.
func (s *server) cookieName(c *gin.Context) string {
	return "hearsay-" + graph.Digest(cmp.Or(s.Token, c.Request.Host))[:4]
}

func overTLS(c *gin.Context) bool { return c.GetHeader("X-Forwarded-Proto") == "https" }

const maxSignIn = 16 << 10

// signIn trades the token in a link or in the sign-in form for a cookie, and takes it out of the address bar. An empty form signs out.
func (s *server) signIn(c *gin.Context) {
	tokens, posted := tokensInAddress(c.Request.URL), c.Request.Method == http.MethodPost && c.Request.URL.Path == "/" && sameOrigin(c.Request)
	if posted {
		c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, maxSignIn)
		tokens = []string{c.PostForm("token"), strings.TrimSpace(c.PostForm("token"))}
	}
	for _, token := range tokens {
		_, known, err := s.holder(c.Request.Context(), token)
		if err != nil {
			s.fail(c, err)
			return
		}
		if known || posted && token == "" {
			// Lax, so that a link in a message opens the explorer; checkOrigin guards the API.
			c.SetSameSite(http.SameSiteLaxMode)
			c.SetCookie(s.cookieName(c), token, 0, "/", "", overTLS(c), true)
			c.Redirect(http.StatusSeeOther, "/")
			c.Abort()
			return
		}
	}
	if posted {
		showSignIn(c, true)
	}
}
