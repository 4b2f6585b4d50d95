package newsdb

import (
	"strings"
	"testing"
)

const nexis = "Ruiz quits\nFjord Post\nFebruary 9, 2012\nLength: 5 words\nBody\nAna Ruiz has left Norvik.\nEnd of Document\n"

func TestAnArticleAboutDocumentsIsNotsplit(t *testing.T) {
	if got := split("The leak ran to\n900 words\nDocument 12 named Ruiz.\nEnd of Document\nShe denied it."); got != nil {
		t.Errorf("got %+v", got)
	}
}

func TestACoverPageIsNoPartOfTheFirstArticle(t *testing.T) {
	got := split("Date and Time: March 1, 2012\nJob Number: 1\nDocuments (1)\n1. Ruiz quits\nSearch Terms: Norvik\n" + nexis)
	if len(got) != 1 || got[0].Title != "Ruiz quits" || got[0].Date != "2012-02-09" || got[0].Text != "Ana Ruiz has left Norvik." {
		t.Errorf("got %+v", got)
	}
}

func FuzzSplit(f *testing.F) {
	f.Add(nexis)
	f.Add("1 of 1 DOCUMENT\nFjord Post\nMay 1, 2012\nRuiz quits\nLENGTH: 5 words\nShe left.\nLOAD-DATE: May 2, 2012")
	f.Add("Ruiz quits\nBy Kari Dahl\n5 words\n1 May 2012\nFjord Post\n(c) 2012\nShe left.\nDocument FJORD00020120209e8290001x")
	f.Add("HD Ruiz quits\nWC 5 words\nLP\nShe left.\nAN Document FJORD00020120209e8290001x")
	f.Fuzz(func(t *testing.T, text string) {
		for _, article := range split(text) {
			if strings.Contains(article.Title+article.Outlet+article.Author, "\n") || article.Text != strings.TrimSpace(article.Text) {
				t.Errorf("not clean: %+v", article)
			}
		}
	})
}
