package main

import (
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
)

func (m *x86) storeBytes(a address, four []vector) {
	if m.extension == avx512 {
		for i, v := range four {
			m.c.VPMOVDB(m.full(v), m.memory(a).Offset(16*i))
		}
		return
	}
	for _, v := range four {
		m.shiftLeft(v, 24)
		m.c.VPSRLD(operand.U8(24), m.full(v), m.full(v))
	}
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
	m.ones, m.products, m.magnitudes = take(1)[0], take(1)[0], take(2)
	ones := m.full(m.ones)
	m.c.VPCMPEQW(ones, ones, ones)
	m.c.VPSRLW(operand.U8(15), ones, ones)
}

func (m *x86) multiplyBytes(sums [][]vector, weights []vector, rows []address, spare vector) {
	for c, magnitude := range m.magnitudes {
		m.c.VPABSB(m.full(weights[c]), m.full(magnitude))
	}
	for r, row := range rows {
		m.c.VPBROADCASTD(m.memory(row), m.full(spare))
		for c, sum := range sums[r] {
			switch m.extension {
			case avx512:
				m.c.VPDPBUSD(m.full(weights[c]), m.full(spare), m.full(sum))
			case avxVNNI:
				m.vexDotProduct(sum, spare, weights[c])
			case avx2:
				// Moving the weight's sign to the activation keeps both within 127, so no pair saturates.
				products := m.full(m.products)
				m.c.VPSIGNB(m.full(weights[c]), m.full(spare), products)
				m.c.VPMADDUBSW(products, m.full(m.magnitudes[c]), products)
				m.c.VPMADDWD(m.full(m.ones), products, products)
				m.c.VPADDD(products, m.full(sum), m.full(sum))
			}
		}
	}
}

// vexDotProduct is VPDPBUSD as VEX.256.66.0F38.W0 50 /r. Go's assembler knows only
// the EVEX form, which faults on processors that have AVX-VNNI without AVX-512.
func (m *x86) vexDotProduct(sum, unsigned, signed vector) {
	prefix := 0xe2 ^ (sum>>3)<<7 ^ (signed>>3)<<5
	operands := (15-unsigned)<<3 | 0b101
	registers := 0xc0 | (sum&7)<<3 | signed&7
	m.c.Instruction(&ir.Instruction{Opcode: "LONG", Operands: []operand.Op{operand.U32(0x500000c4 | prefix<<8 | operands<<16)}})
	m.c.Instruction(&ir.Instruction{Opcode: "BYTE", Operands: []operand.Op{operand.U8(registers)}})
}
