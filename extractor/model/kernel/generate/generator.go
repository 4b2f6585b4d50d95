package main

import (
	"fmt"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/gotypes"
)

// generator adds frames, loops, constants and values of several registers to a target's machine.
type generator struct {
	target
	declarations strings.Builder
	constants    []uint32

	// These concern the routine being written.
	signature *gotypes.Signature
	taken     int
	labels    int
	spare     vector
	pinned    map[float32]vector
}

// routine writes a function, and returns its name.
func (g *generator) routine(name, signature string, body func()) string {
	name += g.suffix
	fmt.Fprintf(&g.declarations, "\n//go:noescape\nfunc %s%s\n", name, signature)

	// Only pointers to these types and slices of them are passed, so their contents do not matter.
	scope := types.NewPackage("kernel", "kernel")
	for _, opaque := range []string{"columns", "panel", "rowScale"} {
		typeName := types.NewTypeName(token.NoPos, scope, opaque, nil)
		types.NewNamed(typeName, types.NewStruct(nil, nil), nil)
		scope.Scope().Insert(typeName)
	}
	g.signature = must(gotypes.ParseSignatureInPackage(scope, "func"+signature))
	g.taken, g.labels, g.pinned = 0, 0, map[float32]vector{}
	g.spare = g.one()
	g.begin(name, g.signature)
	body()
	g.end()
	return name
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func slotOf(c gotypes.Component) slot { return must(c.Resolve()).Addr }

func (g *generator) parameter(name string) gotypes.Component {
	return g.signature.Params().Lookup(name)
}

func (g *generator) wordOf(c gotypes.Component) word {
	w := g.newWord()
	g.loadSlot(w, slotOf(c))
	return w
}

func (g *generator) argument(name string) word { return g.wordOf(g.parameter(name)) }
func (g *generator) base(name string) word     { return g.wordOf(g.parameter(name).Base()) }
func (g *generator) length(name string) word   { return g.wordOf(g.parameter(name).Len()) }

// stride loads a distance in floats as one in bytes.
func (g *generator) stride(name string) word {
	w := g.argument(name)
	g.shiftWord(w, 2)
	return w
}

// shortStride does the same for a distance in 16-bit integers.
func (g *generator) shortStride(name string) word {
	w := g.argument(name)
	g.shiftWord(w, 1)
	return w
}

func (g *generator) number(n int) word {
	w := g.newWord()
	g.setWord(w, n)
	return w
}

func (g *generator) clone(from word) word {
	w := g.newWord()
	g.moveWord(w, from)
	return w
}

func (g *generator) newLabel() string {
	g.labels++
	return fmt.Sprintf("label%d", g.labels)
}

// loop repeats body, at least once, until taking step from counter leaves zero.
func (g *generator) loop(counter word, step int, body func()) {
	top := g.newLabel()
	g.label(top)
	body()
	g.countDown(counter, step, false, top)
}

// sweep is a loop that moves pointers over counter floats, step at a time.
func (g *generator) sweep(counter word, step int, pointers []word, body func()) {
	g.loop(counter, step, func() {
		body()
		for _, pointer := range pointers {
			g.advance(pointer, 4*step)
		}
	})
}

func (g *generator) take(n int) []vector {
	if g.taken+n > g.registers {
		panic(g.name + ": out of vector registers")
	}
	vectors := make([]vector, n)
	for i := range vectors {
		vectors[i] = vector(g.taken)
		g.taken++
	}
	return vectors
}

func (g *generator) one() vector { return g.take(1)[0] }

// value takes the registers for a number of lanes.
func (g *generator) value(lanes int) []vector { return g.take(lanes / g.lanes) }

func (g *generator) grid(rows, columns int) [][]vector {
	return slices.Collect(slices.Chunk(g.take(rows*columns), columns))
}

// pin keeps constants in whatever registers are left.
func (g *generator) pin(constants ...float32) {
	for _, c := range constants[:min(len(constants), g.registers-g.taken)] {
		g.pinned[c] = g.fill(g.one(), c)
	}
}

// constant returns a register that holds c, at least until the next call.
func (g *generator) constant(c float32) vector {
	if v, ok := g.pinned[c]; ok {
		return v
	}
	return g.fill(g.spare, c)
}

func (g *generator) fill(v vector, c float32) vector {
	bits := math.Float32bits(c)
	if !slices.Contains(g.constants, bits) {
		g.constants = append(g.constants, bits)
	}
	g.broadcastConstant(v, slices.Index(g.constants, bits))
	return v
}

func (g *generator) clear(value ...vector) { g.each(xor, value, value, value) }

func (g *generator) loadAll(value []vector, pointer word) {
	for i, v := range value {
		g.load(v, pointer.at(4*g.lanes*i))
	}
}

func (g *generator) storeAll(pointer word, value []vector) {
	for i, v := range value {
		g.store(pointer.at(4*g.lanes*i), v)
	}
}

// each sets value to a op b, register by register.
func (g *generator) each(op operation, value, a, b []vector) {
	for i, v := range value {
		g.apply(op, v, a[i], b[i])
	}
}

// with sets value to a op b, for one b.
func (g *generator) with(op operation, value, a []vector, b vector) {
	g.each(op, value, a, slices.Repeat([]vector{b}, len(a)))
}

// fold reduces a value in the portable order, and leaves the result in every lane of the register it returns.
func (g *generator) fold(op operation, value []vector) vector {
	for half := len(value) / 2; half > 0; half /= 2 {
		g.each(op, value[:half], value, value[half:])
	}
	for lanes := g.lanes / 2; lanes > 0; lanes /= 2 {
		g.swap(g.spare, value[0], lanes)
		g.apply(op, value[0], value[0], g.spare)
	}
	return value[0]
}
