package identity

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/names"
)

// campaignAfter follows a candidate's name. "Ruiz's campaign against fraud" is no organization, so a possessive needs a next word that shows one.
var campaignAfter = regexp.MustCompile(`^(?:( (?:presidential |election |re-?election )?[Cc]ampaign)\b|(['’]s? (?:presidential )?campaign) (?:manager|chair\w*|spokes\w+|staff\w*|aides?|advis[eo]rs?|said|says|denied|paid|raised|spent|hired|announced)\b)`)

func isCampaign(core []string) bool { return len(core) > 1 && core[len(core)-1] == "campaign" }

// candidateOf is the key of the person whom a campaign supports, if the text gives a full name.
func (s *setting) candidateOf(campaign string) string {
	for _, claim := range s.claims[campaign] {
		if e := s.entities[claim.Object]; claim.Predicate == graph.Supports && e.Type == graph.Person && claim.Confidence == 1 {
			if words := names.ParsePerson(e.Name).Words; len(words) > 1 {
				return "person:" + names.Sound(names.Formal(words[0])[0]+words[len(words)-1])
			}
		}
	}
	return ""
}

// WithCampaigns makes "the Ruiz campaign" an organization that supports Ruiz. What a sentence says of
// the campaign alone is then not held against her. The reading that is passed in is left as it is.
func WithCampaigns(r graph.Reading) graph.Reading {
	if !strings.Contains(r.Text, "ampaign") {
		return r
	}
	c := campaigns{Reading: r, text: []rune(r.Text), of: map[string]string{}}
	c.Entities, c.Mentions, c.Claims = slices.Clone(r.Entities), slices.Clone(r.Mentions), slices.Clone(r.Claims)
	people := map[string]graph.ReadingEntity{}
	for _, e := range r.Entities {
		if e.Type == graph.Person {
			people[e.ID] = e
		}
	}
	for _, e := range r.Entities {
		if candidate := namedAfter(e, r.Entities); candidate != "" {
			c.of[candidate] = e.ID
		}
	}
	for i, m := range r.Mentions {
		if person, is := people[m.Entity]; is && m.Kind == graph.NameMention && m.End <= len(c.text) {
			c.readMention(i, person)
		}
	}
	for i, claim := range c.Claims {
		c.Claims[i] = c.redirect(claim)
	}
	for _, e := range r.Entities {
		if campaign := c.of[e.ID]; campaign != "" && !c.relativeRuns(e, people) {
			c.tie(campaign, e.ID)
		}
	}
	return c.Reading
}

type campaigns struct {
	graph.Reading
	text []rune
	// of has the campaign of each candidate.
	of map[string]string
}

// namedAfter is the id of the one person after whom the reader's own "Ruiz campaign" is named, or "".
func namedAfter(campaign graph.ReadingEntity, entities []graph.ReadingEntity) (id string) {
	if campaign.Type != graph.Organization || !strings.HasSuffix(campaign.Name, "ampaign") {
		return ""
	}
	candidate := names.ParsePerson(names.Clean(campaignEnd.ReplaceAllString(campaign.Name, "")))
	for _, e := range entities {
		if e.Type == graph.Person && names.ComparePeople(candidate, names.ParsePerson(e.Name)).By.Within(names.ByOneWord|names.ByNoMiddleName) {
			if id != "" {
				return ""
			}
			id = e.ID
		}
	}
	return id
}

var campaignEnd = regexp.MustCompile(`(?i)(?: presidential)? campaign$`)

func (c *campaigns) readMention(i int, person graph.ReadingEntity) {
	m := &c.Mentions[i]
	found := campaignAfter.FindStringSubmatch(string(c.text[m.End:min(m.End+48, len(c.text))]))
	if found == nil || strings.HasSuffix(strings.ToLower(string(c.text[max(0, m.Start-5):m.Start])), "anti-") {
		return
	}
	end := m.End + utf8.RuneCountInString(found[1]+found[2])
	if i+1 < len(c.Mentions) && c.Mentions[i+1].Start >= m.End && c.Mentions[i+1].Start < end {
		return
	}
	if c.of[person.ID] == "" {
		c.of[person.ID] = person.ID + "-campaign"
		c.Entities = append(c.Entities, graph.ReadingEntity{ID: c.of[person.ID], Type: graph.Organization, Name: shownSurname(person.Name) + " campaign"})
	}
	m.Entity, m.Type, m.End = c.of[person.ID], graph.Organization, end
}

// shownSurname is the family name as the text writes it.
func shownSurname(name string) string {
	surnames, words := (&naming{person: names.ParsePerson(name)}).surnames(), strings.Fields(name)
	if at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(surnames, names.Key(word)) }); at >= 0 {
		return words[at]
	}
	return name
}

// redirect gives a claim to the campaign when its quote names that and never the candidate.
func (c *campaigns) redirect(claim graph.Claim) graph.Claim {
	meant := func(person string) string {
		quotes := func(entity string) bool {
			return slices.ContainsFunc(c.Mentions, func(m graph.Mention) bool { return m.Entity == entity && claim.Start <= m.Start && m.End <= claim.End })
		}
		if campaign := c.of[person]; campaign != "" && quotes(campaign) && !quotes(person) && campaign != claim.Subject && campaign != claim.Object {
			return campaign
		}
		return person
	}
	if claim.Source != nil {
		claim.Source = new(meant(*claim.Source))
	}
	typeOf := func(id string) graph.EntityType {
		if at := slices.IndexFunc(c.Entities, func(e graph.ReadingEntity) bool { return e.ID == id }); at >= 0 {
			return c.Entities[at].Type
		}
		return ""
	}
	if subject, object := meant(claim.Subject), meant(claim.Object); (subject != claim.Subject || object != claim.Object) && claim.Predicate.Takes(typeOf(subject), typeOf(object)) {
		claim.Subject, claim.Object = subject, object
	}
	return claim
}

// running is what a story says near the name of someone who stands for election.
var running = regexp.MustCompile(`(?i)\b(?:candidate|candidacy|nominee|front-?runner|hopeful|elected|run(?:ning|s)? for)\b`)

// relativeRuns holds when the text speaks more of another bearer of the surname as a candidate. The reader gives a bare surname to whoever was last named.
func (c *campaigns) relativeRuns(person graph.ReadingEntity, people map[string]graph.ReadingEntity) bool {
	surname, signs := shownSurname(person.Name), map[string]int{}
	for _, m := range c.Mentions {
		if other, is := people[m.Entity]; is && m.Kind == graph.NameMention && 0 <= m.Start && m.Start < m.End && m.End <= len(c.text) &&
			mayBear(other.Name, surname) && string(c.text[m.Start:m.End]) != surname && running.MatchString(string(c.text[max(0, m.Start-24):min(m.End+36, len(c.text))])) {
			signs[m.Entity]++
		}
	}
	return signs[person.ID] == 0 && len(signs) > 0
}

func mayBear(name, surname string) bool {
	return slices.Contains(strings.Fields(name), surname) || names.GivenName(names.Key(name))
}

// tie adds the claim that the campaign's name makes, quoting the first words that name it.
func (c *campaigns) tie(campaign, candidate string) {
	if at := slices.IndexFunc(c.Mentions, func(m graph.Mention) bool { return m.Entity == campaign && m.Kind == graph.NameMention }); at >= 0 {
		start, end := c.Mentions[at].Start, c.Mentions[at].End
		// The sentence makes a better quote, where the reader marked it.
		if i := slices.IndexFunc(c.Claims, func(claim graph.Claim) bool { return claim.Start <= start && end <= claim.End }); i >= 0 {
			start, end = c.Claims[i].Start, c.Claims[i].End
		}
		c.Claims = append(c.Claims, graph.Claim{Subject: campaign, Predicate: graph.Supports, Object: candidate, Stance: graph.Stated, Confidence: 1, Start: start, End: end})
	}
}
