package index

import (
	"slices"
	"strconv"
	"strings"

	"hearsay/graph"
)

// code is a word's place in its part of the vocabulary, where 0 is none.
type code = uint8

// These are codes.
type (
	// Predicate stands for a graph.Predicate.
	Predicate code
	// Act stands for a graph.Act.
	Act code
	// Type stands for a graph.EntityType.
	Type code
)

type vocabulary[T ~string] []T

func vocabularyOf[T ~string](words ...T) vocabulary[T] { return append([]T{""}, words...) }

func (v vocabulary[T]) code(word T) code { return code(max(0, slices.Index(v, word))) }

// allowing is true at the codes of some words, or with none, everywhere.
func (v vocabulary[T]) allowing(words []T) (allowed [256]bool) {
	for i, word := range v {
		allowed[i] = len(words) == 0 || slices.Contains(words, word)
	}
	return allowed
}

var (
	predicates = vocabularyOf(graph.Predicates()...)
	acts       = vocabularyOf(slices.Compact(slices.Sorted(slices.Values(slices.Concat(graph.Acts(), graph.Steps()))))...)
	types      = vocabularyOf(graph.EntityTypes()...)
	roles      = vocabularyOf(slices.Sorted(slices.Values(graph.Roles()))...)
	stances    = vocabularyOf(graph.Stated, graph.Reported, graph.Alleged, graph.Denied)
	reviews    = vocabularyOf(graph.Rejected, graph.Imported, graph.Confirmed, graph.Added)

	// InvolvedIn is the code of graph.InvolvedIn.
	InvolvedIn = Predicate(predicates.code(graph.InvolvedIn))
)

// These follow the order of stances and of reviews.
const (
	stated, denied     code = 1, 4
	rejected, imported code = 1, 2
)

// Word gives the predicate.
func (p Predicate) Word() graph.Predicate { return predicates[p] }

// Word gives the act.
func (a Act) Word() graph.Act { return acts[a] }

// Word gives the type.
func (t Type) Word() graph.EntityType { return types[t] }

// Day is a date that sorts as its text does: a byte each for its day and its month, which may be 0. The zero Day is none.
type Day int32

// DayOf reads YYYY, YYYY-MM or YYYY-MM-DD.
func DayOf(date string) (day Day) {
	shift := 16
	for part := range strings.SplitSeq(date, "-") {
		number, _ := strconv.Atoi(part) // an empty date is 0
		day, shift = day|Day(number)<<max(shift, 0), shift-8
	}
	return day
}

// end sorts after every day of the date's year or month.
func (d Day) end() Day {
	switch {
	case d&0xffff == 0:
		return d | 0xffff
	case d&0xff == 0:
		return d | 0xff
	}
	return d
}
