package language

import "testing"

func TestForeign(t *testing.T) {
	for text, want := range map[string]string{
		"Brelko Marine funds Karl Dresk. Links: https://www.example.com/a1 https://news.example.com/b2 www.example.com example.com": "",
		"José María de la Cruz, Jean-Luc van der Berg, Ana dos Santos, Karl von Dresk":                                              "",
		"Ruiz quits": "",
		"The minister denied on Tuesday that the company had ever paid for the campaign of the party.":                 "",
		"Die Firma hat am Dienstag bestritten, dass sie die Partei jemals finanziert hat, wie ihre Chefin sagte.":      "German",
		"La société a démenti mardi avoir financé le parti, selon sa directrice, qui a promis d'ouvrir les comptes.":   "French",
		"Компания во вторник опровергла сообщения о том, что она когда-либо финансировала партию, сказал её директор.": "Russian",
	} {
		if got := Foreign(text); got != want {
			t.Errorf("Foreign(%q) = %q, want %q", text, got, want)
		}
	}
}
