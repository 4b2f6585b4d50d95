package english

import (
	"strings"
	"testing"
)

func TestEnglishPasses(t *testing.T) {
	for _, text := range []string{
		"Ana Ruiz.",
		"Norvik funds Harbour.",
		"María de la Cruz met Pieter van der Berg, Jean de La Tour and Anna von der Au.",
		"Banco de la Nación sues Movimiento al Socialismo",
		"“No hay más que decir,” said the minister, who had been asked about the firm.",
		"Ivan Petrov (Иван Александрович Петров) met Ana Ruiz.",
		"THE FIRM DENIED THAT IT FUNDS THE PARTY. " + strings.Repeat("IT SAID SO AGAIN. ", 12),
		strings.Repeat("word ", 1000),
	} {
		if err := Check(text); err != nil {
			t.Errorf("%.80q: %v", text, err)
		}
	}
}

func TestOtherLanguagesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"El presidente dijo que la empresa no financia al partido.":           "Spanish",
		"La société a démenti mardi avoir financé le parti dans cette ville.": "French",
		"Die Firma hat am Dienstag bestritten, dass sie die Partei bezahlt.":  "German",
		"Het bedrijf heeft dinsdag ontkend dat het de partij betaalt.":        "Dutch",
		"Компания Norvik отрицает, что финансирует партию.":                   "another script",
		"该公司否认资助该党。":                                                          "another script",
		"Bendrovė antradienį paneigė finansavusi partiją, nors buvęs iždininkas teismui pasakojo, jog įmonė apmokėjo dvi rinkimų " +
			"kampanijas, pirko laivus, samdė patarėjus, slėpė sąskaitas bei ilgus metus klaidino miesto gyventojus.": "not English",
	} {
		if err := Check(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
}
