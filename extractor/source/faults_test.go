package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Each file in testdata stands for a way in which a file's text differs from what its page shows.
func TestFilesReadAsTheirPagesShowThem(t *testing.T) {
	const funds = "Brelko Marine funds the Harbour Party."
	for name, c := range map[string]struct {
		documents  int
		has, lacks string
	}{
		"wrapped-factiva.rtf": {1, "There is no evidence at all that Norvik Shipping funds the Harbour Party, a spokesman for the company said", "Document LBA"},
		"once-hidden.docx":    {1, "did not fund", "did fund"},
		"altchunk-html.docx":  {1, funds, "<"},
		"altchunk-only.docx":  {1, funds, "<"},
		"lead-apart.html":     {1, "Brelko Marine bribed Karl Dresk, prosecutors said.\n\nThe port authority", "Home"},
		"dropcap2.pdf":        {1, "Brelko Marine", "B relko"},
		"dropcap-aria.html":   {1, funds, "Home"},
		"sup.pdf":             {1, "funded by Brelko and by Karl Dresk. Brelko is based", "Brelko1"},
		"sup.docx":            {1, "funded by Brelko. Brelko is based", "Brelko1"},
		"accent.pdf":          {1, "Renée Müldorf", "´"},
		"offpage.pdf":         {1, "Brelko Marine funds the Harbour Party, the company said.", "Tarvo"},
		"font-charset.rtf":    {1, "Lech Wałęsa met Recep Tayyip Erdoğan and Miloš Zeman", "³"},
		"nested-table.rtf":    {1, "Ana Ruiz\n\nTomas Berg", "RuizTomas"},
		"thunderbird.mbox":    {3, "Number 2 café.", "Subject"},
		"apple.emlx":          {1, "Renée Dresk owns Brelko Marine.", "plist"},
		"wrote.eml":           {1, "Tomas Berg, wrote:\n\n\"We never paid", "Subject"},
		"links.eml":           {1, "Brelko Marine funds Karl Dresk.", "Subject"},
	} {
		t.Run(name, func(t *testing.T) {
			documents, problems := upload(t, Options{}, name, string(must(os.ReadFile(filepath.Join("testdata", name)))))
			expectProblems(t, problems)
			if text := strings.Join(each(documents, textOf), "\n\n"); len(documents) != c.documents || !strings.Contains(text, c.has) || strings.Contains(text, c.lacks) {
				t.Errorf("got %d documents: %q\nwant %d, with %q and without %q", len(documents), text, c.documents, c.has, c.lacks)
			}
		})
	}
}
