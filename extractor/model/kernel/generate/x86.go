package main

import (
	"bytes"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"
)

type extension int

const (
	avx2 extension = iota
	avxVNNI
	avx512
)

// x86 is the amd64 back end. It leaves the choice of general registers to avo.
type x86 struct {
	c         *build.Context
	extension extension
	words     []reg.GPVirtual
	// AVX2 needs these to multiply bytes.
	ones, products, following vector
}

func newX86(e extension) *x86 { return &x86{c: build.NewContext(), extension: e} }

func (m *x86) begin(name string, signature *gotypes.Signature) {
	m.c.Function(name)
	m.c.Attributes(attr.NOSPLIT)
	m.c.Signature(signature)
}

func (m *x86) end() {
	m.c.VZEROUPPER()
	m.c.RET()
}

func (m *x86) assembly(constants []uint32) ([]byte, error) {
	m.c.StaticGlobal("constants")
	m.c.DataAttributes(attr.RODATA | attr.NOPTR)
	for _, bits := range constants {
		m.c.AppendDatum(operand.U32(bits))
	}
	file, err := m.c.Result()
	if err != nil {
		return nil, err
	}
	if err := pass.Compile.Execute(file); err != nil {
		return nil, err
	}
	text, err := printer.NewGoAsm(printer.Config{}).Print(file)
	_, text, _ = bytes.Cut(text, []byte("\n\n")) // avo's own notice
	return text, err
}

func (m *x86) xmm(v vector) reg.Register { return reg.Vector.Lookup(reg.Index(v), reg.S128) }

func (m *x86) full(v vector) reg.Register {
	if m.extension == avx512 {
		return reg.Vector.Lookup(reg.Index(v), reg.S512)
	}
	return reg.Vector.Lookup(reg.Index(v), reg.S256)
}

func (m *x86) memory(a address) operand.Mem {
	return operand.Mem{Base: m.words[a.base], Disp: a.offset}
}

func (m *x86) newWord() word {
	m.words = append(m.words, m.c.GP64())
	return word(len(m.words) - 1)
}

func (m *x86) loadSlot(w word, s slot)    { m.c.MOVQ(s, m.words[w]) }
func (m *x86) loadWord(w word, a address) { m.c.MOVQ(m.memory(a), m.words[w]) }
func (m *x86) setWord(w word, n int)      { m.c.MOVQ(operand.I32(n), m.words[w]) }
func (m *x86) moveWord(w, from word)      { m.c.MOVQ(m.words[from], m.words[w]) }
func (m *x86) addWord(w, other word)      { m.c.ADDQ(m.words[other], m.words[w]) }
func (m *x86) advance(w word, n int)      { m.c.ADDQ(operand.I32(n), m.words[w]) }
func (m *x86) shiftWord(w word, bits int) { m.c.SHLQ(operand.U8(bits), m.words[w]) }
func (m *x86) label(name string)          { m.c.Label(name) }
func (m *x86) prefetch(a address)         { m.c.PREFETCHT1(m.memory(a)) }

func (m *x86) countDown(w word, n int, ifZero bool, label string) {
	m.c.SUBQ(operand.I32(n), m.words[w])
	if ifZero {
		m.c.JZ(operand.LabelRef(label))
	} else {
		m.c.JNZ(operand.LabelRef(label))
	}
}

func (m *x86) load(v vector, a address)       { m.c.VMOVUPS(m.memory(a), m.full(v)) }
func (m *x86) store(a address, v vector)      { m.c.VMOVUPS(m.full(v), m.memory(a)) }
func (m *x86) broadcast(v vector, a address)  { m.c.VBROADCASTSS(m.memory(a), m.full(v)) }
func (m *x86) broadcastSlot(v vector, s slot) { m.c.VBROADCASTSS(s, m.full(v)) }
func (m *x86) storeLane(a address, v vector)  { m.c.VMOVSS(m.xmm(v), m.memory(a)) }
func (m *x86) storeSlot(s slot, v vector)     { m.c.VMOVSS(m.xmm(v), s) }

func (m *x86) broadcastConstant(v vector, index int) {
	m.c.VBROADCASTSS(operand.NewDataAddr(operand.NewStaticSymbol("constants"), 4*index), m.full(v))
}

func (m *x86) loadQuad(v vector, index int, a address) {
	switch {
	case index == 0:
		m.c.VMOVUPS(m.memory(a), m.xmm(v))
	case m.extension == avx512:
		m.c.VINSERTF32X4(operand.U8(index), m.memory(a), m.full(v), m.full(v))
	default:
		m.c.VINSERTF128(operand.U8(index), m.memory(a), m.full(v), m.full(v))
	}
}

func (m *x86) apply(op operation, v, a, b vector) {
	map[operation]func(...operand.Op){
		add: m.c.VADDPS, subtract: m.c.VSUBPS, multiply: m.c.VMULPS, divide: m.c.VDIVPS,
		minimum: m.c.VMINPS, maximum: m.c.VMAXPS,
		addInt: m.c.VPADDD, subtractInt: m.c.VPSUBD, multiplyInt: m.c.VPMULLD, xor: m.c.VXORPS,
		zipLow: m.c.VUNPCKLPS, zipHigh: m.c.VUNPCKHPS,
	}[op](m.full(b), m.full(a), m.full(v))
}

func (m *x86) move(v, from vector)          { m.c.VMOVAPS(m.full(from), m.full(v)) }
func (m *x86) squareRoot(v vector)          { m.c.VSQRTPS(m.full(v), m.full(v)) }
func (m *x86) toFloat(v vector)             { m.c.VCVTDQ2PS(m.full(v), m.full(v)) }
func (m *x86) shiftLeft(v vector, bits int) { m.c.VPSLLD(operand.U8(bits), m.full(v), m.full(v)) }
func (m *x86) accumulate(sum, a, b vector)  { m.c.VFMADD231PS(m.full(b), m.full(a), m.full(sum)) }
func (m *x86) horner(v, x, term vector)     { m.c.VFMADD213PS(m.full(term), m.full(x), m.full(v)) }

func (m *x86) swap(v, from vector, lanes int) {
	const halves, neighbours = operand.U8(0x4e), operand.U8(0xb1)
	order := neighbours
	if lanes == 2 || lanes == 8 {
		order = halves
	}
	switch {
	case lanes < 4:
		m.c.VPERMILPS(order, m.full(from), m.full(v))
	case m.extension == avx512:
		m.c.VSHUFF32X4(order, m.full(from), m.full(from), m.full(v))
	default:
		m.c.VPERM2F128(operand.U8(1), m.full(from), m.full(from), m.full(v))
	}
}
