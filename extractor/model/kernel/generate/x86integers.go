package main

import (
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
)

func (m *x86) keepLow(bits int, vectors ...vector) {
	for _, v := range vectors {
		m.shiftLeft(v, 32-bits)
		m.c.VPSRLD(operand.U8(32-bits), m.full(v), m.full(v))
	}
}

func (m *x86) storeShorts(a address, first, second vector) {
	if m.extension == avx512 {
		m.c.VPMOVDW(m.full(first), m.memory(a))
		m.c.VPMOVDW(m.full(second), m.memory(a).Offset(32))
		return
	}
	const middleSwapped = operand.U8(0xd8)
	m.keepLow(16, first, second)
	m.c.VPACKUSDW(m.full(second), m.full(first), m.full(first))
	m.c.VPERMQ(middleSwapped, m.full(first), m.full(first))
	m.store(a, first)
}

func (m *x86) pairShorts(even, odd vector) {
	m.keepLow(16, even)
	m.shiftLeft(odd, 16)
	m.apply(xor, even, even, odd)
}

func (m *x86) multiplyShorts(sums [][]vector, pairs []vector, rows []address, spare, products vector) {
	for r, row := range rows {
		m.c.VPBROADCASTD(m.memory(row), m.full(spare))
		for c, sum := range sums[r] {
			switch m.extension {
			case avx512:
				m.c.VPDPWSSD(m.full(pairs[c]), m.full(spare), m.full(sum))
			case avxVNNI:
				m.vex(vpdpwssd, sum, spare, pairs[c])
			case avx2:
				m.c.VPMADDWD(m.full(pairs[c]), m.full(spare), m.full(products))
				m.apply(addInt, sum, sum, products)
			}
		}
	}
}

func (m *x86) storeBytes(a address, four []vector) {
	if m.extension == avx512 {
		for i, v := range four {
			m.c.VPMOVDB(m.full(v), m.memory(a).Offset(16*i))
		}
		return
	}
	m.keepLow(8, four...)
	// Packing works within each 128 bits, so the halves have to be interleaved afterwards.
	m.c.VPACKUSDW(m.full(four[1]), m.full(four[0]), m.full(four[0]))
	m.c.VPACKUSDW(m.full(four[3]), m.full(four[2]), m.full(four[2]))
	m.c.VPACKUSWB(m.full(four[2]), m.full(four[0]), m.full(four[0]))
	low, high, other := m.xmm(four[0]), m.xmm(four[1]), m.xmm(four[2])
	m.c.VEXTRACTI128(operand.U8(1), m.full(four[0]), high)
	m.c.VPUNPCKLDQ(high, low, other)
	m.c.VMOVUPS(other, m.memory(a))
	m.c.VPUNPCKHDQ(high, low, other)
	m.c.VMOVUPS(other, m.memory(a).Offset(16))
}

func (m *x86) prepareBytes(take func(int) []vector) {
	if m.extension != avx2 {
		return
	}
	m.ones, m.products, m.following = take(1)[0], take(1)[0], take(1)[0]
	ones := m.full(m.ones)
	m.c.VPCMPEQW(ones, ones, ones)
	m.c.VPSRLW(operand.U8(15), ones, ones)
}

func (m *x86) quadsAtOnce() int {
	if m.extension == avx2 {
		return 2
	}
	return 1
}

func (m *x86) multiplyBytes(sums [][]vector, weights []vector, rows []address, spare vector) {
	for r, row := range rows {
		m.c.VPBROADCASTD(m.memory(row), m.full(spare))
		for c, sum := range sums[r] {
			switch m.extension {
			case avx512:
				m.c.VPDPBUSD(m.full(weights[c]), m.full(spare), m.full(sum))
			case avxVNNI:
				m.vex(vpdpbusd, sum, spare, weights[c])
			case avx2:
				// Two runs are added in 16 bits and widened once. Package kernel packs weights so that this cannot overflow.
				products, following := m.full(m.products), m.full(m.following)
				m.c.VPBROADCASTD(m.memory(row).Offset(quad), following)
				m.c.VPMADDUBSW(m.full(weights[c]), m.full(spare), products)
				m.c.VPMADDUBSW(m.full(weights[len(sums[r])+c]), following, following)
				m.c.VPADDW(following, products, products)
				m.c.VPMADDWD(m.full(m.ones), products, products)
				m.c.VPADDD(products, m.full(sum), m.full(sum))
			}
		}
	}
}

const vpdpbusd, vpdpwssd = 0x50, 0x52

// vex encodes a VNNI instruction as VEX.256.66.0F38.W0. Go's assembler knows only
// the EVEX form, which faults on processors that have AVX-VNNI without AVX-512.
func (m *x86) vex(opcode, sum, a, b vector) {
	prefix := 0xe2 ^ (sum>>3)<<7 ^ (b>>3)<<5
	operands := (15-a)<<3 | 0b101
	registers := 0xc0 | (sum&7)<<3 | b&7
	m.c.Instruction(&ir.Instruction{Opcode: "LONG", Operands: []operand.Op{operand.U32(0xc4 | prefix<<8 | operands<<16 | opcode<<24)}})
	m.c.Instruction(&ir.Instruction{Opcode: "BYTE", Operands: []operand.Op{operand.U8(registers)}})
}
