package figures

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	token = regexp.MustCompile(`\d+([ \x{a0}\x{202f}]\d{3})*([.,]\d+)*|[a-z]+`)
	// In "1.250.000" and "2,5" the point and the comma have changed places.
	continental = regexp.MustCompile(`^\d{1,3}(\.\d{3}){2,}$|^\d+,\d{1,2}$`)

	numbers = map[string]float64{
		"half": 0.5, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
		"eleven": 11, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60,
		"seventy": 70, "eighty": 80, "ninety": 90,
	}
	scales = map[string]float64{
		"hundred": 1e2, "thousand": 1e3, "k": 1e3, "lakh": 1e5, "lakhs": 1e5, "crore": 1e7, "crores": 1e7, "cr": 1e7,
		"million": 1e6, "mil": 1e6, "mill": 1e6, "mln": 1e6, "mn": 1e6, "mm": 1e6, "m": 1e6,
		"billion": 1e9, "bil": 1e9, "bln": 1e9, "bn": 1e9, "b": 1e9, "trillion": 1e12, "tn": 1e12,
	}
)

// valueOf reads a figure. A range gives its lower bound, which shares the scale of the upper
// where that leaves it lower: "$2 to $3 million", but "$500,000 to $1 million".
func valueOf(figure string) float64 {
	var bounds []float64
	spelled, scale := 0.0, 1.0
	for _, word := range token.FindAllString(strings.ToLower(figure), -1) {
		if word[0] <= '9' {
			bounds = append(bounds, digits(word))
		} else if word == "and" && scale > 1 {
			break // "between $2 million and $3 million"
		} else if scales[word] > 0 && (len(bounds) > 0 || len(word) > 3) {
			scale *= scales[word]
		}
		spelled += numbers[word]
	}
	switch {
	case len(bounds) == 0 && spelled == 0:
		bounds = []float64{1} // "a million"
	case len(bounds) == 0:
		bounds = []float64{spelled}
	case len(bounds) > 1 && bounds[0] > bounds[1]:
		scale = 1
	}
	if value := math.Round(bounds[0]*scale*1e4) / 1e4; !math.IsInf(value, 0) {
		return value
	}
	return 0
}

func digits(word string) float64 {
	word = strings.Join(strings.Fields(word), "")
	if continental.MatchString(word) {
		word = strings.NewReplacer(".", "", ",", ".").Replace(word)
	}
	value, _ := strconv.ParseFloat(strings.ReplaceAll(word, ",", ""), 64) // too many digits give infinity, which is no figure
	return value
}
