package main

import (
	"bytes"
	"fmt"

	"github.com/mmcloughlin/avo/gotypes"
)

// neon is the arm64 back end. avo has none, so it prints text, with
// the instructions that Go's assembler lacks as encoded words.
type neon struct {
	text  bytes.Buffer
	words int
}

const (
	neonSpare     vector = 31
	neonConstants word   = 25
	// Go reserves R18, and everything above neonConstants.
	platformRegister = 18
)

type encoding struct {
	name string
	bits uint32
}

var (
	neonOperations = map[operation]encoding{
		add: {"fadd", 0x4e20d400}, subtract: {"fsub", 0x4ea0d400}, multiply: {"fmul", 0x6e20dc00}, divide: {"fdiv", 0x6e20fc00},
		minimum: {"fmin", 0x4ea0f400}, maximum: {"fmax", 0x4e20f400},
		addInt: {"add", 0x4ea08400}, subtractInt: {"sub", 0x6ea08400}, multiplyInt: {"mul", 0x4ea09c00}, xor: {"eor", 0x6e201c00},
		zipLow: {"zip1", 0x4e803800}, zipHigh: {"zip2", 0x4e807800},
	}
	smlalLow   = encoding{"smlal (lane 0)", 0x0f402000}
	smlalHigh  = encoding{"smlal2 (lane 1)", 0x4f502000}
	sdotByLane = encoding{"sdot (lane 0)", 0x4f80e000}
	fsqrt      = encoding{"fsqrt", 0x6ea1f800}
	scvtf      = encoding{"scvtf", 0x4e21d800}
)

func (m *neon) line(format string, operands ...any) {
	fmt.Fprintf(&m.text, "\t"+format+"\n", operands...)
}

func (m *neon) encode(e encoding, registers ...vector) {
	for i, v := range registers {
		e.bits |= uint32(v) << []int{0, 5, 16}[i]
		e.name += fmt.Sprint(" v", v)
	}
	m.line("WORD $%#08x // %s", e.bits, e.name)
}

// String writes an address as Go's assembler does.
func (a address) String() string { return fmt.Sprintf("%d(R%d)", a.offset, a.base) }

func (m *neon) begin(name string, signature *gotypes.Signature) {
	m.words = 0
	fmt.Fprintf(&m.text, "\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", name, signature.Bytes())
	m.line("MOVD $constants<>(SB), R%d", neonConstants)
}

func (m *neon) end() { m.line("RET") }

func (m *neon) assembly(constants []uint32) ([]byte, error) {
	m.text.WriteString("\n")
	for i, bits := range constants {
		for half := range 2 {
			fmt.Fprintf(&m.text, "DATA constants<>+%d(SB)/8, $0x%08x%08[2]x\n", 16*i+8*half, bits)
		}
	}
	return fmt.Appendf(nil, "#include \"textflag.h\"\n%sGLOBL constants<>(SB), RODATA|NOPTR, $%d\n", &m.text, 16*len(constants)), nil
}

func (m *neon) newWord() word {
	if m.words == platformRegister {
		m.words++
	}
	if word(m.words) == neonConstants {
		panic("out of general registers")
	}
	m.words++
	return word(m.words - 1)
}

func (m *neon) loadSlot(w word, s slot)    { m.line("MOVD %s, R%d", s.Asm(), w) }
func (m *neon) loadWord(w word, a address) { m.line("MOVD %s, R%d", a, w) }
func (m *neon) setWord(w word, n int)      { m.line("MOVD $%d, R%d", n, w) }
func (m *neon) moveWord(w, from word)      { m.line("MOVD R%d, R%d", from, w) }
func (m *neon) addWord(w, other word)      { m.line("ADD R%d, R%d", other, w) }
func (m *neon) advance(w word, n int)      { m.line("ADD $%d, R%d", n, w) }
func (m *neon) shiftWord(w word, bits int) { m.line("LSL $%d, R%d", bits, w) }
func (m *neon) label(name string)          { fmt.Fprintf(&m.text, "\n%s:\n", name) }
func (m *neon) prefetch(a address)         { m.line("PRFM %s, PLDL2KEEP", a) }

func (m *neon) countDown(w word, n int, ifZero bool, label string) {
	m.line("SUB $%d, R%d", n, w)
	if ifZero {
		m.line("CBZ R%d, %s", w, label)
	} else {
		m.line("CBNZ R%d, %s", w, label)
	}
}

func (m *neon) load(v vector, a address)              { m.line("FMOVQ %s, F%d", a, v) }
func (m *neon) store(a address, v vector)             { m.line("FMOVQ F%d, %s", v, a) }
func (m *neon) loadLane(v vector, a address)          { m.line("FMOVS %s, F%d", a, v) }
func (m *neon) loadQuad(v vector, _ int, a address)   { m.load(v, a) }
func (m *neon) storeLane(a address, v vector)         { m.line("FMOVS F%d, %s", v, a) }
func (m *neon) storeSlot(s slot, v vector)            { m.line("FMOVS F%d, %s", v, s.Asm()) }
func (m *neon) broadcastConstant(v vector, index int) { m.load(v, neonConstants.at(16*index)) }
func (m *neon) spread(v vector)                       { m.line("VDUP V%d.S[0], V%[1]d.S4", v) }

func (m *neon) broadcast(v vector, a address) {
	m.loadLane(v, a)
	m.spread(v)
}

func (m *neon) broadcastSlot(v vector, s slot) {
	m.line("FMOVS %s, F%d", s.Asm(), v)
	m.spread(v)
}

func (m *neon) pairShorts(even, odd vector) { m.line("VUZP1 V%d.H8, V%d.H8, V%[2]d.H8", odd, even) }

func (m *neon) storeShorts(a address, first, second vector) {
	m.pairShorts(first, second)
	m.store(a, first)
}

func (m *neon) storeBytes(a address, four []vector) {
	m.pairShorts(four[0], four[1])
	m.pairShorts(four[2], four[3])
	m.line("VUZP1 V%d.B16, V%d.B16, V%[2]d.B16", four[2], four[0])
	m.store(a, four[0])
}

func (m *neon) apply(op operation, v, a, b vector) { m.encode(neonOperations[op], v, a, b) }
func (m *neon) move(v, from vector)                { m.line("VMOV V%d.B16, V%d.B16", from, v) }
func (m *neon) squareRoot(v vector)                { m.encode(fsqrt, v, v) }
func (m *neon) toFloat(v vector)                   { m.encode(scvtf, v, v) }
func (m *neon) shiftLeft(v vector, bits int)       { m.line("VSHL $%d, V%d.S4, V%[2]d.S4", bits, v) }
func (m *neon) accumulate(sum, a, b vector)        { m.line("VFMLA V%d.S4, V%d.S4, V%d.S4", b, a, sum) }

func (m *neon) horner(v, x, term vector) {
	m.move(neonSpare, term)
	m.accumulate(neonSpare, v, x)
	m.move(v, neonSpare)
}

func (m *neon) swap(v, from vector, lanes int) {
	if lanes == 2 {
		m.line("VEXT $8, V%d.B16, V%[1]d.B16, V%d.B16", from, v)
	} else {
		m.line("VREV64 V%d.S4, V%d.S4", from, v)
	}
}

// multiplyShorts needs spare to be below V16: the encoding has four bits for it.
func (m *neon) multiplyShorts(sums [][]vector, pairs []vector, rows []address, spare, _ vector) {
	for r, row := range rows {
		m.loadLane(spare, row)
		for _, half := range []encoding{smlalLow, smlalHigh} {
			for c, sum := range sums[r] {
				m.encode(half, sum, pairs[c], spare)
			}
		}
	}
}

func (m *neon) prepareBytes(func(int) []vector) {}

func (m *neon) quadsAtOnce() int { return 1 }

func (m *neon) multiplyBytes(sums [][]vector, weights []vector, rows []address, spare vector) {
	for r, row := range rows {
		m.loadLane(spare, row)
		for c, sum := range sums[r] {
			m.encode(sdotByLane, sum, weights[c], spare)
		}
	}
}
