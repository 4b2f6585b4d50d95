package newsdb

import (
	"strings"
	"testing"

	"hearsay/graph"
)

const nexis = "Ruiz quits\nFjord Post\nFebruary 9, 2012\nLength: 5 words\nBody\nAna Ruiz has left Norvik.\nEnd of Document\n"

func TestAnArticleAboutDocumentsIsNotSplit(t *testing.T) {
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

func TestAnArticleWithoutADateKeepsItsTitleAndOutlet(t *testing.T) {
	got := split(nexis + strings.Replace(nexis, "February 9, 2012", "Spring issue", 1))
	if len(got) != 2 || got[1].Title != "Ruiz quits" || got[1].Outlet != "Fjord Post" || got[1].Date != "" {
		t.Errorf("got %+v", got)
	}
}

func TestAHeadlineMayHaveSeveralParagraphs(t *testing.T) {
	got := split("1 of 1 DOCUMENT\n\nFjord Post\n\nMay 1, 2012\n\nHEADLINE: Ruiz quits;\n\nBerg stays\n\nBODY:\n\nShe left.")
	if len(got) != 1 || got[0].Title != "Ruiz quits; Berg stays" || got[0].Text != "She left." {
		t.Errorf("got %+v", got)
	}
}

func TestAnOutletInLowerCaseIsPartedFromItsNotice(t *testing.T) {
	got := split("1 of 1 DOCUMENT\n\nCopyright 2012 Fjord\n\nAll Rights Reserved fjordpost.no\n\nMay 1, 2012\n\nHEADLINE: Ruiz quits\n\nBODY:\n\nShe left.")
	if len(got) != 1 || got[0].Outlet != "fjordpost.no" {
		t.Errorf("got %+v", got)
	}
}

func TestDownloadsInOtherInterfaceLanguages(t *testing.T) {
	const text = "Ana Ruiz has left Norvik."
	factiva := func(length, date, language, end string) string {
		return "Ruiz quits\n" + length + "\n" + date + "\nFjord Post\nFJORD\n" + language + "\n© 2012 Fjord Post\n" + text + "\n" + end + " FJORD00020120209e8290001x\n"
	}
	for _, download := range []string{
		factiva("5 mots", "9 février 2012", "Anglais", "Document"),
		factiva("5 palabras", "9 de febrero de 2012", "Inglés", "Documento"),
		factiva("5 слов", "9 февраля 2012", "Английский", "Документ"),
		factiva("5 語", "2012 年 2 月 9 日", "英語", "文書"),
		"Dokument 1 von 1\n\nFjord Post\n\nDonnerstag 9. Februar 2012\n\nRuiz quits\n\nLÄNGE: 5 Wörter\n\n" + text + "\n\nUPDATE: 10. Februar 2012\n",
		"1 van 1 DOCUMENTEN\n\nFjord Post\n\n9 februari 2012 donderdag\n\nRuiz quits\n\nLENGTH: 5 woorden\n\n" + text + "\n\nLOAD-DATE: 10 februari 2012\n",
	} {
		if got := split(download); len(got) != 1 || got[0] != (graph.Document{Title: "Ruiz quits", Outlet: "Fjord Post", Date: "2012-02-09", Text: text}) {
			t.Errorf("%q gave %+v", download, got)
		}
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
