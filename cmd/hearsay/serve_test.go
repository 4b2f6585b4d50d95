package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// process is a hearsay that runs beside the test, and is killed at its end.
type process struct {
	*exec.Cmd
	stdout io.Reader
	// stderr may be read once Wait has returned.
	stderr bytes.Buffer
}

func start(t *testing.T, folder string, args ...string) *process {
	t.Helper()
	p := &process{Cmd: exec.Command("hearsay", args...)}
	p.Dir, p.Stderr = folder, &p.stderr
	var err error
	p.stdout, err = p.StdoutPipe()
	must(t, err)
	_, err = p.StdinPipe()
	must(t, err)
	must(t, p.Start())
	t.Cleanup(p.kill)
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

// interrupt presses Ctrl-C and returns the exit status.
func (p *process) interrupt(t *testing.T) int {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl-C to one process")
	}
	must(t, p.Process.Signal(os.Interrupt))
	_ = p.Wait()
	return p.ProcessState.ExitCode()
}

// url waits for the address that serve prints. It is empty if the process ends first.
func (p *process) url() string {
	line, _ := bufio.NewReader(p.stdout).ReadString('\n')
	return strings.TrimSpace(strings.TrimPrefix(line, "The explorer is at "))
}

func serve(t *testing.T, folder string, args ...string) (*process, string) {
	t.Helper()
	p := start(t, folder, append(append([]string{"serve"}, args...), "--addr", "127.0.0.1:0")...)
	url := p.url()
	if url == "" {
		p.kill()
		t.Fatalf("serve %q ended: %s", args, &p.stderr)
	}
	return p, url
}

// fetch posts a body if it has one, and takes any status but a success for an error.
func fetch(url, body string) (string, error) {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode >= 300 {
		err = fmt.Errorf("%w: %s %s", errRefused, response.Status, answer)
	}
	return string(answer), err
}

var errRefused = errors.New("refused")

func TestServeReadsAFolderWatchesItAndStopsOnCtrlC(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "a.txt"), []byte("Ana Ruiz is the chief executive of Norvik Shipping."), 0o600))
	p, url := serve(t, folder, "--watch", ".")
	until := func(path, want string) {
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(100 * time.Millisecond) {
			answer, err := fetch(url+path, "")
			if must(t, err); strings.Contains(answer, want) {
				return
			}
			if time.Now().After(deadline) {
				t.Fatalf("%s never held %q: %s", path, want, answer)
			}
		}
	}
	until("/", "<html")
	until("/api/v1/overview", "Ana Ruiz")
	hearsay(t, "health", "--addr", strings.TrimPrefix(url, "http://"))

	must(t, os.WriteFile(filepath.Join(folder, "b.txt"), []byte("Per Holm is the mayor of Bergen."), 0o600))
	until("/api/v1/search?q=holm", "Per Holm")

	backup := filepath.Join(t.TempDir(), "backup.db")
	hearsay(t, "copy", "--store", filepath.Join(folder, defaultStore), "--to", backup)
	if status, _ := hearsay(t, "status", "--store", backup); !strings.HasPrefix(status, "2 articles") {
		t.Errorf("a backup of the running server has %s", status)
	}
	if status := p.interrupt(t); status != exitOK {
		t.Errorf("exit status %d: %s", status, &p.stderr)
	}
}

func TestWatchingAFeedSumsUpOnlyThePollsThatBringNews(t *testing.T) {
	t.Setenv("HEARSAY_CACHE", "off")
	const pollWithNews, lastPoll = 3, 6
	var polls atomic.Int64
	polled := make(chan struct{})
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		poll, entries := polls.Add(1), `<item><guid>1</guid><description>It rained all day.</description></item>`
		if poll >= pollWithNews {
			entries += `<item><guid>2</guid><description>It snowed all night.</description></item>`
		}
		if poll == lastPoll {
			close(polled)
		}
		fmt.Fprintf(w, `<rss version="2.0"><channel>%s</channel></rss>`, entries)
	}))
	defer site.Close()
	p := start(t, t.TempDir(), "ingest", "--watch", "--watch-interval", "1ms", site.URL)
	ended := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, p.stdout)
		close(ended)
	}()
	select {
	case <-polled:
	case <-ended:
	}
	p.kill()
	if log := p.stderr.String(); strings.Count(log, "Stored") != 2 || strings.Count(log, "Stored 1 new article") != 2 {
		t.Errorf("want two summaries, got:\n%s", log)
	}
}

func TestCtrlCStopsAnIngestThatWaitsForInput(t *testing.T) {
	folder := t.TempDir()
	p := start(t, folder, "ingest", "-")
	for {
		if _, err := os.Stat(filepath.Join(folder, defaultStore)); err == nil {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	if status := p.interrupt(t); status != exitFailed || !strings.Contains(p.stderr.String(), interrupted) {
		t.Errorf("exit status %d: %s", status, &p.stderr)
	}
}

func TestABusyPortIsNamedBeforeAnythingIsStored(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	folder := t.TempDir()
	p := start(t, folder, "serve", "--addr", taken.Addr().String())
	_ = p.Wait()
	files, _ := os.ReadDir(folder)
	if message := p.stderr.String(); p.ProcessState.ExitCode() != exitFailed || !strings.Contains(message, "is in use") || !strings.Contains(message, "--addr") || len(files) > 0 {
		t.Errorf("exit status %d, the files %v and the message %s", p.ProcessState.ExitCode(), files, message)
	}
}

func TestAnAddressBeyondLoopbackAlwaysHasAToken(t *testing.T) {
	for host, needed := range map[string]bool{"127.0.0.1": false, "::1": false, "localhost": false, "": true, "0.0.0.0": true, "::": true, "desk.example": true} {
		if token, made := tokenFor(host, ""); made != needed || (len(token) >= 20) != needed {
			t.Errorf("%q got the token %q", host, token)
		}
		if token, made := tokenFor(host, "mine"); token != "mine" || made {
			t.Errorf("%q got the token %q in place of the user's", host, token)
		}
	}
}

func TestTheTokenComesFromTheEnvironmentAndIsNotPrinted(t *testing.T) {
	t.Setenv("HEARSAY_TOKEN", "sesame")
	p, url := serve(t, t.TempDir())
	if _, err := fetch(url+"/api/v1/status", ""); !errors.Is(err, errRefused) {
		t.Errorf("a request without it gave %v", err)
	}
	if p.kill(); strings.Contains(url+p.stderr.String(), "sesame") {
		t.Errorf("it printed %s and %s", url, &p.stderr)
	}
}
