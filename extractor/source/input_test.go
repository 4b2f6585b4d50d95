package source

import (
	"iter"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func write(name, content string) {
	must(0, os.MkdirAll(filepath.Dir(name), 0o700))
	must(0, os.WriteFile(name, []byte(content), 0o600))
}

func namesOf(inputs []Input) (names []string) {
	for _, input := range inputs {
		names = append(names, filepath.ToSlash(input.Name))
	}
	return names
}

func TestAFolderIsListedInOrderWithoutClutter(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"b.txt", "a/z.txt", "c.html", "c_files/x.js", ".git/config", "~$b.docx", "hearsay.db", "d.pdf.part"} {
		write("news/"+name, article)
	}
	if err := os.Symlink("..", "news/a/loop"); err != nil {
		t.Log("no symbolic links here:", err)
	}
	expect(t, namesOf(List("news/b.txt", "news", "news/.git/config")), "news/b.txt", "news/a/z.txt", "news/c.html", "news/.git/config")
}

func TestWildcardsThatNoShellExpandedAreListed(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.txt", "b.txt", "[a].txt", ".hidden.txt", "c.md"} {
		write(name, article)
	}
	expect(t, namesOf(List("*.txt")), "[a].txt", "a.txt", "b.txt")
	expect(t, namesOf(List("[a].txt", "*.pdf")), "[a].txt", "*.pdf")
}

func TestAnAddressThatIsTakenForAPathGetsAHint(t *testing.T) {
	t.Chdir(t.TempDir())
	_, problems := split(slices.Collect(New(Options{}).Read(t.Context(), List("www.example.org/news", "feed://example.org")...)))
	expectProblems(t, problems, "www.example.org/news: no such file; a web address", "feed://example.org: no such file; a web address")
}

func TestReadNamesWhatItCannotOpenAndGoesOn(t *testing.T) {
	t.Chdir(t.TempDir())
	write("a.zip", zipOf("b.txt", "Two.", "a.jsonl", `{"text": "One."}`))
	write("b.txt", "")
	must(0, os.Mkdir("none", 0o700))
	r, inputs := New(Options{}), List("missing.txt", "none", "b.txt", "a.zip")
	items := slices.Collect(r.Read(t.Context(), inputs...))
	documents, problems := split(items)
	expect(t, each(documents, textOf), "One.", "Two.")
	expectProblems(t, problems, "missing.txt: ", "none: the folder holds no files", "b.txt: the file is empty")
	expect(t, []string{items[4].Path}, must(filepath.Abs("a.zip")))
	expect(t, []int{r.Count(t.Context(), inputs...)}, len(items))
}

func TestAWatchedFileIsReadOnceItStopsChanging(t *testing.T) {
	t.Chdir(t.TempDir())
	write("in/a.txt", "One.")
	w, now := watcher{urlInterval: time.Minute}, time.Now()
	const feed = "https://example.org/feed"
	look := func(want ...string) {
		t.Helper()
		now = now.Add(10 * time.Second)
		batch, _ := w.changes(List("in", feed), now)
		expect(t, namesOf(batch), want...)
	}
	look("in/a.txt", feed)
	look()
	write("in/a.txt", "One, changed.")
	write("in/b.txt", "Tw")
	look()
	write("in/b.txt", "Two.")
	look("in/a.txt")
	look("in/b.txt")
	look()
	look(feed)
}

func TestWatchStartsOnAnEmptyFolderAndNoticesADeletion(t *testing.T) {
	t.Chdir(t.TempDir())
	next, stop := iter.Pull(Watch(t.Context(), Polling{Files: time.Millisecond}, "."))
	defer stop()
	batch, _ := next()
	expect(t, namesOf(batch))
	write("a.txt", article)
	batch, _ = next()
	expect(t, namesOf(batch), "a.txt")
	must(0, os.Remove("a.txt"))
	batch, _ = next()
	expect(t, namesOf(batch))
}
