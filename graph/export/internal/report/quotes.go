package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// passage is a quote in its article. Many claims may share it.
type passage struct{ document, quote string }

func passageOf(claim graph.Evidence) passage { return passage{claim.Document, claim.Quote} }

// byPassage groups claims by their quote, in the order in which the quotes first come.
func byPassage(claims []graph.Evidence) (groups [][]graph.Evidence) {
	places := map[passage]int{}
	for _, claim := range claims {
		if _, met := places[passageOf(claim)]; !met {
			places[passageOf(claim)], groups = len(groups), append(groups, nil)
		}
		groups[places[passageOf(claim)]] = append(groups[places[passageOf(claim)]], claim)
	}
	return groups
}

// bestFirst sorts a link's claims by how well each would stand for it. Assertions come before denials, what the
// analyst checked before the rest, and the furthest step of a case before the earlier ones.
func (r *Report) bestFirst(claims []graph.Evidence) []graph.Evidence {
	merits, steps := make(map[string]float64, len(claims)), graph.Steps()
	for _, claim := range claims {
		merits[claim.ID] = r.merit(claim)
	}
	step := func(claim graph.Evidence) int {
		if claim.Answers() {
			return -2
		}
		return slices.Index(steps, claim.Act)
	}
	sorted := slices.Clone(claims)
	slices.SortFunc(sorted, func(a, b graph.Evidence) int {
		return cmp.Or(count(denial(a))-count(denial(b)), count(b.Review.ByAnalyst())-count(a.Review.ByAnalyst()), step(b)-step(a),
			cmp.Compare(merits[b.ID], merits[a.ID]), strings.Compare(a.ID, b.ID))
	})
	return sorted
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// merit prefers a sure, short and original quote that can be understood by itself: it names both ends, and gives the details.
func (r *Report) merit(claim graph.Evidence) float64 {
	names := func(id string) bool {
		words := strings.Fields(r.index.Entity(id).Name)
		return len(words) > 0 && strings.Contains(claim.Quote, words[len(words)-1])
	}
	bonus := 2*count(names(claim.Subject)) + 2*count(names(claim.Object)) + 3*count(claim.Repeats == "") +
		count(claim.Act != "") + count(claim.Matter != "") + 2*count(!claim.Amount.IsZero() || claim.Share > 0)
	return 2*claim.Confidence + float64(bonus)/10 + weight.Prominence(claim)/5 - float64(max(0, len(claim.Quote)-240))/800
}

// citations numbers quotes in the order in which they are first cited.
type citations struct {
	numbers map[passage]int
	// cited has, for each number, the claims that cite it.
	cited [][]graph.Evidence
}

// cite gives the numbers of some claims' quotes, and counts the claims as told.
func (w *writing) cite(claims ...graph.Evidence) []Span {
	var numbers []int
	for _, claim := range claims {
		if w.numbers[passageOf(claim)] == 0 {
			w.cited, w.spent = append(w.cited, nil), w.spent+0.8*(1.2+lines(quoted(claim), 1))
			w.numbers[passageOf(claim)] = len(w.cited)
		}
		number := w.numbers[passageOf(claim)]
		w.cited[number-1], numbers = append(w.cited[number-1], claim), append(numbers, number)
		w.toldClaims.Add(claim.ID)
		w.told.Add(claim.Link)
	}
	return references(numbers)
}

func quoted(claim graph.Evidence) []Span {
	switch {
	case claim.Quote == "":
		return nil
	case claim.Document == graph.AnalystDocument:
		return text(Plain, "The analyst's note: "+english.Stop(claim.Quote))
	}
	// Within ours, the article's double quotation marks become single ones.
	return text(Quote, "“"+innerMarks(plain.Inline(claim.Quote))+"”")
}

func innerMarks(quote string) string {
	marks := []rune(quote)
	for i, mark := range marks {
		switch opens := i == 0 || strings.ContainsRune(" ([—", marks[i-1]); {
		case mark == '“', mark == '"' && opens:
			marks[i] = '‘'
		case mark == '”', mark == '"':
			marks[i] = '’'
		}
	}
	return string(marks)
}

// provenance is all that is known of a quote: its article, how it was read, and what it goes back to.
func (r *Report) provenance(claims []graph.Evidence, withAddress bool) []Span {
	first := claims[0]
	d := r.index.Document(first.Document)
	remarks := []string{r.article(first.Document, fullTitle)}
	if d.Author != "" && withAddress {
		remarks[0] += ", by " + d.Author
	}
	add := func(remark string) {
		if !slices.Contains(remarks, remark) {
			remarks = append(remarks, remark)
		}
	}
	if withAddress && r.headlines[d.ID] != "" && d.Name != "" {
		add("The title is the first line of " + d.Name)
	}
	for _, claim := range claims {
		if add(wording.Credit(claim, r.index.Entity)); claim.Review != "" {
			note := claim.Note
			if note == claim.Quote {
				note = ""
			}
			if claim.Corrected {
				claim.Review = "corrected"
			}
			add(english.Joined(": ", english.Capital(wording.Review(claim.Review)), note))
		}
	}
	if first.Credit != "" {
		add("Credited to " + first.Credit)
	}
	if first.Repeats != "" && r.index.Document(first.Repeats).ID != "" {
		add("Not independent of: " + r.article(first.Repeats, shortTitle))
	}
	if d.OCR {
		add("Recognised from an image, so the quote may be misspelt")
	}
	for i, remark := range remarks {
		remarks[i] = english.Stop(plain.Inline(remark))
	}
	if !withAddress {
		d.URL = ""
	}
	return sentences(text(Quiet, strings.Join(remarks, " ")), address(d.URL))
}

// quotes is the appendix. An article's address stands with its first quote.
func (w *writing) quotes() {
	if len(w.cited) > 0 {
		w.heading("Quotes", "Each stance and source is that of the link that cites the quote, and not of all that the quote says.")
	}
	addressed := map[string]bool{}
	for i, claims := range w.cited {
		w.put(Block{Kind: Citation, Label: strconv.Itoa(i + 1), Spans: sentences(quoted(claims[0]), w.provenance(claims, !addressed[claims[0].Document]))})
		addressed[claims[0].Document] = true
	}
}
