package assemble

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearsay/graph"
)

// The cast of every draft. Sentence n spans the hundred code points from 100n.
const (
	ruiz, berg, hale, norvik, police, spokesman = "e1", "e2", "e3", "e4", "e5", "e6"
)

func newDraft() *Draft {
	d := &Draft{Document: graph.Document{Text: strings.Repeat(".", 3000)}}
	for _, e := range []graph.ReadingEntity{
		{Type: graph.Person, Name: "Ruiz"}, {Type: graph.Person, Name: "Berg"}, {Type: graph.Person, Name: "Hale"},
		{Type: graph.Organization, Name: "Norvik"}, {Type: graph.Organization, Name: "Police"}, {Type: graph.Group, Name: "a spokesman"},
	} {
		d.AddEntity(e)
	}
	return d
}

func claim(sentence int, subject string, p graph.Predicate, act graph.Act, object string) Claim {
	c := Claim{Claim: graph.Claim{Subject: subject, Predicate: p, Object: object, Stance: graph.Stated, Confidence: 0.9}}
	c.Act, c.Start, c.End = act, 100*sentence, 100*sentence+99
	return c
}

func step(sentence int, party string, act graph.Act) Claim {
	return claim(sentence, party, graph.InvolvedIn, act, "")
}

func (c Claim) by(source string, stance graph.Stance) Claim {
	c.Source, c.Stance = &source, stance
	return c
}

func rebuttal(sentence int, speaker string) []Rebuttal {
	return []Rebuttal{{speaker, 100 * sentence, 100*sentence + 99, 0.9}}
}

// expect compares a draft's claims, each as its words and the first and last sentence of its quote.
func expect(t *testing.T, d *Draft, want ...string) graph.Reading {
	t.Helper()
	reading := d.Reading()
	if err := reading.Validate(); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, c := range reading.Claims {
		line := fmt.Sprint(d.byID[c.Subject].Name, " ", c.Predicate, " ", c.Act, " ", c.Role, " ", d.byID[c.Object].Name, " ", c.Stance)
		if c.Source != nil {
			line += " by " + d.byID[*c.Source].Name
		}
		got = append(got, fmt.Sprintf("%s %d-%d", strings.Join(strings.Fields(line), " "), c.Start/100, c.End/100))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	return reading
}

func TestAPartysStepsMakeOneCaseFromItsFirstDate(t *testing.T) {
	d := newDraft()
	d.Claims = []Claim{claim(0, police, graph.Prosecutes, graph.ActCharged, ruiz)}
	d.Steps = []Claim{step(1, ruiz, graph.ActCleared), step(2, spokesman, graph.ActArrested), step(3, berg, graph.ActSued)}
	d.Claims[0].Date, d.Steps[0].Date, d.Steps[2].Confidence = "2019-05", "2021", 0.3
	reading := expect(t, d,
		"Police PROSECUTES charged Ruiz stated 0-0",
		"Ruiz INVOLVED_IN charged accused Case against Ruiz stated 0-0",
		"Ruiz INVOLVED_IN cleared accused Case against Ruiz stated 1-1")
	if found := reading.Entities[len(reading.Entities)-1]; found.Kind != graph.Case || found.Date != "2019-05" {
		t.Errorf("got %+v", found)
	}
}

func TestWhoeverInvestigatedTheCaseIsTiedToItsParty(t *testing.T) {
	d := newDraft()
	d.Steps = []Claim{step(0, ruiz, graph.ActConvicted), step(1, berg, graph.ActAccused)}
	d.Pursuits = []Claim{step(4, police, graph.ActInvestigated)}
	expect(t, d,
		"Police PROSECUTES investigated Ruiz stated 0-4",
		"Ruiz INVOLVED_IN convicted accused Case against Ruiz stated 0-0",
		"Berg INVOLVED_IN accused accused Case against Berg stated 1-1")
}

func TestASpokesmanDeniesWhatWasSaidOfHisFirmSentencesBefore(t *testing.T) {
	d := newDraft()
	d.Claims = []Claim{
		claim(0, norvik, graph.Funds, graph.ActBribed, berg).by(ruiz, graph.Alleged),
		claim(2, hale, graph.Funds, graph.ActPaid, ruiz).by(police, graph.Reported),
	}
	d.Steps, d.Rebuttals = []Claim{step(3, norvik, graph.ActDisputed)}, rebuttal(3, spokesman)
	expect(t, d,
		"Norvik FUNDS bribed Berg alleged by Ruiz 0-0",
		"Norvik FUNDS bribed Berg denied by a spokesman 0-3",
		"Hale FUNDS paid Ruiz reported by Police 2-2",
		"Norvik INVOLVED_IN disputed accused Case against Norvik stated 3-3")
}

func TestAnOnlookerDeniesOnlyWhatWasJustSaid(t *testing.T) {
	for sentence, denial := range map[int][]string{1: {"Norvik FUNDS Berg denied by Hale 0-1"}, 5: nil} {
		d := newDraft()
		d.Claims, d.Rebuttals = []Claim{claim(0, norvik, graph.Funds, "", berg).by(ruiz, graph.Reported)}, rebuttal(sentence, hale)
		expect(t, d, append([]string{"Norvik FUNDS Berg reported by Ruiz 0-0"}, denial...)...)
	}
}

func TestNeitherAnAccuserNorAVictimDeniesTheDeed(t *testing.T) {
	for _, speaker := range []string{ruiz, berg} {
		d := newDraft()
		d.Claims, d.Rebuttals = []Claim{claim(0, hale, graph.Defrauded, "", berg).by(ruiz, graph.Alleged)}, rebuttal(1, speaker)
		expect(t, d, "Hale DEFRAUDED Berg alleged by Ruiz 0-0")
	}
}

func TestARebuttalLeavesBackgroundAlone(t *testing.T) {
	d := newDraft()
	d.Claims, d.Rebuttals = []Claim{claim(0, ruiz, graph.Owns, "", norvik)}, rebuttal(1, ruiz)
	expect(t, d, "Ruiz OWNS Norvik stated 0-0")
}

func TestOneSentenceNeverAssertsAndDeniesALinkForOneSpeaker(t *testing.T) {
	d := newDraft()
	met := claim(0, ruiz, graph.Met, "", berg)
	d.Claims = []Claim{met.by(hale, graph.Reported), claim(0, berg, graph.Met, "", ruiz).by(hale, graph.Denied), met.by(police, graph.Alleged)}
	expect(t, d, "Berg MET Ruiz denied by Hale 0-0", "Ruiz MET Berg alleged by Police 0-0")
}

func TestAKillingWithNoDoerOrDateIsAnEventWithItsVictim(t *testing.T) {
	d := newDraft()
	d.Claims = []Claim{claim(0, "", graph.Killed, "", berg)}
	d.Claims[0].Happening = true
	expect(t, d, "Berg INVOLVED_IN victim Killing of Berg stated 0-0")
}

func TestAllThePartiesJustToldOfShareADenial(t *testing.T) {
	for sentence, answered := range map[string]bool{
		"They all deny the charges.":                  true,
		"All three men have pleaded not guilty.":      true,
		"The defendants strongly denied wrongdoing.":  true,
		"Both deny any wrongdoing.":                   false,
		"They denied the request for bail.":           false,
		"If they all deny the charges, trial begins.": false,
	} {
		d := newDraft()
		d.Document.Text = strings.Repeat("é", 199) + "\n" + sentence
		d.Steps = []Claim{step(0, norvik, graph.ActSued), step(1, ruiz, graph.ActCharged), step(1, berg, graph.ActCharged), step(1, hale, graph.ActArrested)}
		var got []string
		for _, c := range d.Reading().Claims {
			if c.Act == graph.ActDisputed && c.Start == 200 && c.End == 200+len(sentence) {
				got = append(got, c.Subject)
			}
		}
		if want := map[bool][]string{true: {ruiz, berg, hale}}[answered]; !cmp.Equal(got, want) {
			t.Errorf("%q: got %v", sentence, got)
		}
	}
}

func TestAWeakRebuttalIsShownWhereItsSpeakerDisputesWrongdoing(t *testing.T) {
	for _, disputes := range []bool{true, false} {
		d := newDraft()
		d.Claims = []Claim{claim(0, norvik, graph.Funds, "", ruiz).by(berg, graph.Alleged)}
		d.Rebuttals = rebuttal(1, norvik)
		if d.Rebuttals[0].Confidence = 0.4; disputes {
			d.Steps = []Claim{step(1, norvik, graph.ActDisputed)}
		}
		if denial := d.Reading().Claims[1]; denial.Stance != graph.Denied || denial.Confidence >= graph.DefaultConfidence != disputes {
			t.Errorf("disputes %v: got %+v", disputes, denial)
		}
	}
}

func TestACountedDenialReachesBackForSoManyParties(t *testing.T) {
	for sentence, want := range map[string][]string{
		"They have all denied any wrongdoing.":    {hale, berg},
		"Both pleaded not guilty to four counts.": {hale, berg},
		"All three deny the charges.":             {hale, berg, ruiz},
	} {
		d := newDraft()
		d.Document.Text = strings.Repeat("é", 399) + "\n" + sentence
		d.Steps = []Claim{step(0, norvik, graph.ActSued), step(1, ruiz, graph.ActCharged), step(2, berg, graph.ActCharged), step(3, hale, graph.ActArrested)}
		var got []string
		for _, c := range d.Reading().Claims {
			if c.Act == graph.ActDisputed {
				got = append(got, c.Subject)
			}
		}
		if !cmp.Equal(got, want) {
			t.Errorf("%q: got %v", sentence, got)
		}
	}
}

func TestAVictimIsNoDoerInTheSameSentenceUnlessThatIsSure(t *testing.T) {
	d := newDraft()
	d.Claims = []Claim{claim(0, "", graph.Killed, "", ruiz), claim(0, ruiz, graph.Attacked, "", berg), claim(0, ruiz, graph.Killed, "", hale)}
	d.Claims[1].Confidence = 0.8
	expect(t, d, "Ruiz KILLED Hale stated 0-0", "Berg INVOLVED_IN victim Attack on Berg stated 0-0")
}

func TestASumForSeveralPayeesIsNoneOfTheirOwn(t *testing.T) {
	d := newDraft()
	d.Claims = []Claim{claim(0, norvik, graph.Funds, "", ruiz), claim(0, norvik, graph.Funds, "", berg), claim(0, norvik, graph.Funds, "", hale)}
	d.Claims[0].Amount.Value, d.Claims[1].Amount.Value, d.Claims[2].Amount.Value = 900, 900, 50
	if got := d.Reading().Claims; got[0].Amount.Value+got[1].Amount.Value != 0 || got[2].Amount.Value != 50 {
		t.Errorf("got %+v", got)
	}
}

func TestAJudgeSentencesOnlyTheSentenced(t *testing.T) {
	d := newDraft()
	d.Steps = []Claim{step(0, berg, graph.ActCharged), step(1, ruiz, graph.ActSentenced)}
	d.Pursuits = []Claim{step(2, hale, graph.ActSentenced), step(3, police, graph.ActInvestigated)}
	expect(t, d,
		"Police PROSECUTES investigated Berg stated 0-3",
		"Berg INVOLVED_IN charged accused Case against Berg stated 0-0",
		"Hale PROSECUTES sentenced Ruiz stated 1-2",
		"Ruiz INVOLVED_IN sentenced accused Case against Ruiz stated 1-1")
}

func TestAWeakAnswerIsShownUnlessItsSentenceIsAnAdmission(t *testing.T) {
	d := newDraft()
	d.Steps = []Claim{step(0, ruiz, graph.ActCharged), step(1, ruiz, graph.ActDisputed), step(2, ruiz, graph.ActDisputed), step(2, ruiz, graph.ActPleadedGuilty)}
	d.Steps[1].Confidence, d.Steps[2].Confidence = 0.3, 0.3
	if got := d.Reading().Claims; got[1].Confidence < graph.DefaultConfidence || got[2].Confidence != 0.3 {
		t.Errorf("got %+v", got)
	}
}

func TestTheDeadOfAnotherSentenceAreNoDoersUnlessThatIsSure(t *testing.T) {
	d := newDraft()
	d.Claims = []Claim{claim(0, hale, graph.Killed, "", ruiz), claim(3, ruiz, graph.Killed, "", berg)}
	d.Claims[1].Confidence = 0.8
	expect(t, d, "Hale KILLED Ruiz stated 0-0", "Berg INVOLVED_IN victim Killing of Berg stated 3-3")
}

func TestACountedDenialIsNotGivenToOneMore(t *testing.T) {
	d := newDraft()
	d.Document.Text = strings.Repeat(".", 399) + "\nBoth deny the charges." + d.Document.Text
	d.Steps = []Claim{
		step(0, ruiz, graph.ActCharged), step(2, berg, graph.ActCharged), step(3, hale, graph.ActArrested),
		step(4, ruiz, graph.ActDisputed), step(4, berg, graph.ActDisputed),
	}
	for _, c := range d.Reading().Claims {
		if c.Act == graph.ActDisputed && c.Subject == hale {
			t.Error("a third party denies")
		}
	}
}
