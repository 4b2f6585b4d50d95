package assemble

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hearsay/extractor/internal/figures"
	"hearsay/graph"
)

// collectiveDenial is a sentence in which all of those just told of answer together: "They all deny the charges."
var collectiveDenial = regexp.MustCompile(`(?:^|\n|[.!?”"] +)((?:They(?: all| both| each)?|(?:All|Both|Each)(?: of)?(?: the)?(?: [a-z]+){0,2}|The(?: [a-z]+)? (?:defendants|accused))` +
	`(?: ha(?:ve|s|d))?(?: all| both| each)?(?: [a-z]+ly)? (?:pleaded not guilty|den(?:y|ies|ied) (?:(?:any|all|the) )*(?:wrongdoing|charges|allegations|accusations))[^.\n]*\.?)`)

const collectiveCertainty = 0.7

// addCollectiveAnswers gives such a denial to each party of the sentences just before it. The network ties "they" to a few names at most.
func (d *Draft) addCollectiveAnswers() {
	text, bytes, start := d.Document.Text, 0, 0
	for _, at := range collectiveDenial.FindAllStringSubmatchIndex(text, mostCollectiveDenials) {
		start, bytes = start+utf8.RuneCountInString(text[bytes:at[2]]), at[2]
		sentence := text[at[2]:at[3]]
		count := countIn(sentence)
		parties := d.partiesBefore(start, count)
		if len(parties) < 2 || count > 0 && (len(parties) > count || d.answersAt(start) >= count) {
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

// countIn gives how many answer in a collective denial, or 0 if it does not say.
func countIn(denial string) int {
	who, _, _ := strings.Cut(denial, " den")
	who, _, _ = strings.Cut(who, " pleaded")
	return figures.Headcount(who)
}

// answersAt counts those whom the reader found to answer in a sentence.
func (d *Draft) answersAt(sentence int) int {
	count := 0
	for _, c := range d.Steps {
		if c.Act == graph.ActDisputed && c.Start == sentence && c.Confidence >= graph.DefaultConfidence {
			count++
		}
	}
	return count
}

// partiesBefore are those who face a step in the nearest sentences, and have not admitted it.
// It goes back a sentence at a time until it has so many, or two.
func (d *Draft) partiesBefore(offset, count int) []string {
	near := slices.DeleteFunc(slices.Clone(d.Steps), func(c Claim) bool {
		return c.Start >= offset || c.End < offset-partyReach || !d.named(c.Subject) || c.Confidence < graph.DefaultConfidence || c.Stance == graph.Denied
	})
	slices.SortStableFunc(near, func(x, y Claim) int { return byStart(y, x) })
	var parties []string
	for i, c := range near {
		if i > 0 && c.Start != near[i-1].Start && len(parties) >= max(count, 2) {
			break
		}
		admits := slices.ContainsFunc(near, func(other Claim) bool { return other.Subject == c.Subject && other.Act == graph.ActPleadedGuilty })
		if !admits && !slices.Contains(parties, c.Subject) {
			parties = append(parties, c.Subject)
		}
	}
	return parties
}
