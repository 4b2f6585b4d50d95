package model

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"
)

// recorded is what the Python network, in floating point, said of a passage when the weights were exported.
type recorded struct {
	Text        string
	IDs, Shapes []int32
	Sentences   []int
	Figures     []int
	Tags        []float32
	Spans       [][3]int
	Antecedents [][]float32
	Claims      []recordedClaim
}

type recordedClaim struct {
	Subject, Object int
	Predicate, Step string
	Acts            map[string]float32
	Numbers         []float32
}

func (r recordedClaim) is(c Claim) bool {
	return r.Subject == c.Subject && r.Object == c.Object && r.Predicate == c.Predicate && (r.Step == "" || c.Acts[r.Step] > 0)
}

// Int8 weights and activations move the outputs a little.
const (
	meanLogitTolerance   = 0.12
	probabilityTolerance = 0.15
)

func TestGoAgreesWithPython(t *testing.T) {
	m, err := Shipped()
	if err != nil {
		t.Fatal(err)
	}
	lines, err := os.ReadFile("weights/parity.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	claims := 0
	for line := range bytes.Lines(lines) {
		var want recorded
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		compareHeads(t, readLikePython(t, m, want), want)
		claims += len(want.Claims)
	}
	if claims < 8 {
		t.Errorf("only %d claims were compared", claims)
	}
}

// readLikePython checks the inputs and tags, and runs the other heads on the mentions that Python was given.
func readLikePython(t *testing.T, m *Model, want recorded) Findings {
	t.Helper()
	w, window := new(Workspace), Window{Pieces: m.Split([]rune(want.Text)), Sentences: want.Sentences, Figures: want.Figures}
	p, h, err := m.encode(w, window)
	if err != nil {
		t.Fatal(err)
	}
	var shapes []int32
	for i, piece := range window.Pieces {
		shapes = append(shapes, piece.shape(i == 0))
	}
	if !slices.Equal(p.ids, want.IDs) || !slices.Equal(shapes, want.Shapes) {
		t.Fatalf("ids and shapes\n got %v %v\nwant %v %v", p.ids, shapes, want.IDs, want.Shapes)
	}
	off := 0.0
	for i, logit := range w.apply(m.tags.layer, h).values {
		off += math.Abs(float64(logit-want.Tags[i])) / float64(len(want.Tags))
	}
	if off > meanLogitTolerance {
		t.Errorf("tag logits differ by %.3f on average", off)
	}
	var spans []span
	for _, s := range want.Spans {
		spans = append(spans, span{first: s[0], last: s[1], kind: MentionType(s[2])})
	}
	return m.relate(w, p, h, inSentences(spans, window), 0.1)
}

func compareHeads(t *testing.T, got Findings, want recorded) {
	t.Helper()
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) <= probabilityTolerance }
	got.Claims = append(got.Claims, got.Singles...)
	for i, antecedent := range want.Antecedents {
		if !slices.EqualFunc(got.Mentions[i].Antecedent, antecedent, near) {
			t.Errorf("antecedent of mention %d\n got %.2f\nwant %.2f", i, got.Mentions[i].Antecedent, antecedent)
		}
	}
	for _, c := range got.Claims {
		if c.Probability > 0.5 && !slices.ContainsFunc(want.Claims, func(w recordedClaim) bool { return w.is(c) }) {
			t.Errorf("Python did not give %d %s %d", c.Subject, c.Predicate, c.Object)
		}
	}
	for _, w := range want.Claims {
		i := slices.IndexFunc(got.Claims, w.is)
		if i < 0 {
			t.Errorf("Go did not give %d %s %d", w.Subject, w.Predicate, w.Object)
			continue
		}
		c := got.Claims[i]
		numbers := slices.Concat([]float32{c.Probability}, c.Stance[:], []float32{c.Former, c.Event}, c.Source, c.Date, c.Place, c.Figure)
		for act, probability := range w.Acts {
			if !near(c.Acts[act], probability) {
				t.Errorf("%d %s %d has the act %s at %.2f, and not %.2f", c.Subject, c.Predicate, c.Object, act, c.Acts[act], probability)
			}
		}
		if !slices.EqualFunc(numbers, w.Numbers, near) {
			t.Errorf("%d %s %d\n got %.2f\nwant %.2f", c.Subject, c.Predicate, c.Object, numbers, w.Numbers)
		}
	}
}
