package main

import (
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
)

type (
	word   int // a general register
	vector int // a vector register, of 32-bit lanes
	// slot is an argument or result in the caller's frame.
	slot = operand.Mem
)

type address struct {
	base   word
	offset int
}

func (w word) at(offset int) address { return address{w, offset} }

// operation combines two vectors lane by lane.
type operation int

const (
	add operation = iota
	subtract
	multiply
	divide
	minimum
	maximum
	addInt
	subtractInt
	multiplyInt
	xor
	// These two interleave the low or the high halves of each 128 bits.
	zipLow
	zipHigh
)

// machine is what a back end provides. Destinations come first.
type machine interface {
	begin(name string, signature *gotypes.Signature)
	end()
	assembly(constants []uint32) ([]byte, error)

	scalarMachine
	memoryMachine
	vectorMachine
}

type scalarMachine interface {
	newWord() word
	loadSlot(w word, s slot)
	loadWord(w word, a address)
	setWord(w word, n int)
	moveWord(w, from word)
	addWord(w, other word)
	advance(w word, n int)
	shiftWord(w word, bits int)
	label(name string)
	// countDown subtracts n, and jumps if the result is, or is not, zero.
	countDown(w word, n int, ifZero bool, label string)
	prefetch(a address)
}

type memoryMachine interface {
	load(v vector, a address)
	store(a address, v vector)
	broadcast(v vector, a address)
	broadcastSlot(v vector, s slot)
	broadcastConstant(v vector, index int)
	// loadQuad fills the index-th 128 bits. Index 0 must come first.
	loadQuad(v vector, index int, a address)
	storeLane(a address, v vector)
	storeSlot(s slot, v vector)
	// storeBytes stores the low byte of each lane of four vectors, and spoils them.
	storeBytes(a address, four []vector)
	// storeShorts stores the low 16 bits of each lane of two vectors, and spoils them.
	storeShorts(a address, first, second vector)
}

type vectorMachine interface {
	apply(op operation, v, a, b vector)
	move(v, from vector)
	squareRoot(v vector)
	toFloat(v vector)
	shiftLeft(v vector, bits int)
	// swap exchanges neighbouring runs of the given number of lanes.
	swap(v, from vector, lanes int)
	accumulate(sum, a, b vector) // sum += a*b, fused
	horner(v, x, term vector)    // v = v*x + term, fused
	// prepareBytes may claim spare registers for multiplyBytes.
	prepareBytes(take func(int) []vector)
	// quadsAtOnce is how many runs of four activations multiplyBytes takes.
	quadsAtOnce() int
	// multiplyBytes adds to each lane of sums[r][c] the dot product of four weights in weights[c] and
	// the four activations at rows[r]. The weights of a second run follow those of the first.
	multiplyBytes(sums [][]vector, weights []vector, rows []address, spare vector)
	// pairShorts packs the low 16 bits of each lane of even and odd into even, as multiplyShorts wants them.
	pairShorts(even, odd vector)
	// multiplyShorts is multiplyBytes for pairs of signed 16-bit integers.
	multiplyShorts(sums [][]vector, pairs []vector, rows []address, spare, products vector)
}
