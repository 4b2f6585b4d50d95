package assemble

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hearsay/graph"
)

// collectiveDenial is a sentence in which all of those just told of answer together: "They all deny the charges."
var collectiveDenial = regexp.MustCompile(`(?:^|\n|[.!?”"] +)((?:They(?: all| both| each)?|(?:All|Both|Each)(?: of)?(?: the)?(?: [a-z]+){0,2}|The(?: [a-z]+)? (?:defendants|accused))` +
	`(?: ha(?:ve|s|d))?(?: [a-z]+ly)? (?:pleaded not guilty|den(?:y|ies|ied) (?:(?:any|all|the) )*(?:wrongdoing|charges|allegations|accusations))[^.\n]*\.?)`)

const collectiveCertainty = 0.7

// addCollectiveAnswers gives such a denial to each party of the sentences just before it. The network ties "they" to a few names at most.
func (d *Draft) addCollectiveAnswers() {
	text, bytes, start := d.Document.Text, 0, 0
	for _, at := range collectiveDenial.FindAllStringSubmatchIndex(text, mostCollectiveDenials) {
		start, bytes = start+utf8.RuneCountInString(text[bytes:at[2]]), at[2]
		sentence := text[at[2]:at[3]]
		parties := d.partiesBefore(start)
		if len(parties) < 2 || len(parties) > 2 && strings.Contains(strings.ToLower(sentence), "both") {
			continue
		}
		for _, party := range parties {
			answer := Claim{Claim: graph.Claim{Subject: party, Predicate: graph.InvolvedIn, Stance: graph.Stated, Confidence: collectiveCertainty}}
			answer.Act, answer.Start, answer.End = graph.ActDisputed, start, start+utf8.RuneCountInString(sentence)
			given := slices.IndexFunc(d.Steps, func(c Claim) bool { return c.Subject == party && c.Act == answer.Act && c.Start == start })
			if given < 0 {
				d.Steps = append(d.Steps, answer)
			} else {
				d.Steps[given].Confidence = max(d.Steps[given].Confidence, answer.Confidence)
			}
		}
	}
}

// mostCollectiveDenials bounds the work on a text that repeats one.
const mostCollectiveDenials = 100

// partiesBefore are those who face a step in the nearest sentence that has any, and who have not admitted it.
func (d *Draft) partiesBefore(offset int) []string {
	var parties, admitting []string
	nearest := -1
	for _, c := range d.Steps {
		if c.Start >= offset || c.End < offset-partyReach || !d.named(c.Subject) || c.Confidence < graph.DefaultConfidence || c.Stance == graph.Denied {
			continue
		}
		if c.Start > nearest {
			parties, nearest = nil, c.Start
		}
		if c.Act == graph.ActPleadedGuilty {
			admitting = append(admitting, c.Subject)
		} else if c.Start == nearest && !slices.Contains(parties, c.Subject) {
			parties = append(parties, c.Subject)
		}
	}
	return slices.DeleteFunc(parties, func(id string) bool { return slices.Contains(admitting, id) })
}
