package storetest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"hearsay/graph"
)

const (
	claimsAnArticle   = 10
	entitiesAnArticle = 2
	// hubs is how many entities are each in a third of the articles.
	hubs = 4
	// statesman is the hub that is a person. He is in two articles of five.
	statesman = 2
)

var syllables = strings.Fields(`ba be bo bru ca cle co da de dri du fa fe flo ga gi gru ha he ja jo ka ki kro la le li lu ma me mi mo
	na ne no pa pe pli pro ra re ri ro sa se ski so sta ta te tro tu va ve vi vo wa we za zu`)

var (
	countries = strings.Fields("Kenya Chile Norway Egypt Peru Japan Ghana Poland Nepal Canada Brazil Turkey Mexico Sweden Angola Iraq Cuba Laos Mali Spain")
	unnamed   = []string{"officials", "two men", "a terrorist group", "protesters", "investors", "U.S. officials", "Kenyan police"}
	matters   = []string{"wire fraud", "bribery", "money laundering", "tax evasion"}
)

// Generator makes up an archive with the shape of real readings: ten claims and two new entities an article, a long
// tail, and a few entities in a third of the articles. One person is in two of five, under several names and in many
// settings. Unnamed groups act and speak, some claims have sums or are steps, and one article in twenty is a copy.
type Generator struct{ entities int }

// NewGenerator returns the generator of an archive of this many articles.
func NewGenerator(articles int) Generator { return Generator{hubs + 1 + entitiesAnArticle*articles} }

func word(n uint64, length int) string {
	var text strings.Builder
	random := rand.New(rand.NewPCG(n, 3))
	for range length {
		text.WriteString(pick(random, syllables))
	}
	return text.String()
}

func capital(n uint64, length int) string {
	text := word(n, length)
	return strings.ToUpper(text[:1]) + text[1:]
}

// prose is words without a meaning, the common ones commoner.
func prose(random *rand.Rand, length int) string {
	words := make([]string, length)
	for i := range words {
		rank := uint64(math.Pow(20_000, random.Float64()))
		words[i] = syllables[rank%60] + syllables[rank/60%60] + syllables[rank/3600]
	}
	return strings.Join(words, " ") + "."
}

// Name returns the name of the entity of a rank, where 0 is a hub, and its type's letter.
func (Generator) Name(rank int) (name string, letter byte) {
	switch n := uint64(max(0, rank)); n % 4 {
	case 0:
		return capital(n, 5), 'L'
	case 1:
		return capital(n, 5) + []string{" Party", " Shipping", " Bank", " Council", " Institute"}[n/4%5], 'O'
	default:
		return capital(n%997, 3) + " " + capital(n, 5), 'P'
	}
}

func (g Generator) typed(rank int) string {
	name, letter := g.Name(rank)
	return name + "/" + string(letter)
}

// Reading returns article i, the same on every call. It may be past the archive's end.
func (g Generator) Reading(i int) graph.Reading {
	random := rand.New(rand.NewPCG(uint64(max(0, i)), 4))
	lines := g.lines(i)
	if i%20 == 19 { // a copy, cut short, of the article before or of a story that a wire carried
		original := i - 1
		if i%40 == 39 {
			original = i - i%2000
		}
		lines = g.lines(original)[:claimsAnArticle+4]
		lines = append(lines, g.lines(i)[:6]...) // with the claims that name its own new entities
	}
	reading := Article(fmt.Sprint(i, ".txt"), lines...)
	reading.Title, reading.Outlet = prose(random, 6), capital(random.Uint64N(40), 3)+" Times"
	reading.Date = randomDate(random)
	return reading
}

func randomDate(random *rand.Rand) string {
	return fmt.Sprintf("%d-%02d-%02d", 2005+random.IntN(15), 1+random.IntN(12), 1+random.IntN(28))
}

func (g Generator) lines(i int) (lines []string) {
	random := rand.New(rand.NewPCG(uint64(max(0, i)), 5))
	cast := []int{hubs + entitiesAnArticle*i, hubs + entitiesAnArticle*i + 1}
	for hub := range hubs {
		if chance := random.IntN(15); chance < 5 || chance == 5 && hub == statesman {
			cast = append(cast, hub)
		}
	}
	for len(cast) < 9 {
		cast = append(cast, int(hubs*math.Pow(float64(g.entities)/hubs, random.Float64())))
	}
	full, _ := g.Name(statesman)
	surname := full[strings.LastIndex(full, " ")+1:]
	called := pick(random, []string{full, full + "=" + surname, full + "=" + surname, full + "=President " + surname, surname}) + "/P"
	typed := func(rank int) string {
		if rank == statesman {
			return called
		}
		return g.typed(rank)
	}
	predicates := []graph.Predicate{graph.Supports, graph.Opposes, graph.Met, graph.Funds, graph.Accuses, graph.CooperatesWith, graph.Pressures, graph.Trains}
	for n := range claimsAnArticle {
		from := n % len(cast)
		subject, object := cast[from], cast[(from+1+random.IntN(len(cast)-1))%len(cast)]
		// A pair keeps to a few predicates, as real pairs do.
		line := fmt.Sprint(typed(subject), " ", predicates[(subject+object+random.IntN(2))%len(predicates)], " ", typed(object))
		switch chance := random.IntN(100); {
		case n == claimsAnArticle-1: // the article's setting
			line = typed(cast[2]) + " VISITED " + pick(random, countries) + "/L"
		case n < entitiesAnArticle:
		case chance < 8:
			line = fmt.Sprint(pick(random, unnamed), "/G ATTACKED ", typed(subject))
		case chance < 14:
			line = fmt.Sprint(typed(subject), " FUNDS:", pick(random, graph.Funds.Acts()), " ", typed(object), " $", 1000*(1+random.IntN(900)))
		case chance < 20 && subject%4 > 0:
			line = fmt.Sprintf("%s INVOLVED_IN:%s case over %q", typed(subject), pick(random, graph.Steps()), matters[subject/4%len(matters)])
		case chance < 30 && subject%4 > 1 && object%4 == 1:
			line = typed(subject) + " WORKS_FOR " + typed(object)
		}
		switch chance := random.IntN(100); {
		case chance < 2:
			line += " denied by " + typed(subject)
		case chance < 6:
			line += " alleged by " + pick(random, unnamed) + "/G"
		case chance < 10:
			line += " by " + typed(pick(random, cast)) + " told Reuters/O"
		case chance < 30:
			line += " by " + typed(pick(random, cast))
		case chance < 38:
			line += " on " + randomDate(random)
		}
		lines = append(lines, fmt.Sprintf("%s @%.2f", line, 1-0.6*random.Float64()*random.Float64()), prose(random, 20))
	}
	return lines
}
