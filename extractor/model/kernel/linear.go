package kernel

import (
	"fmt"
	"unsafe"
)

const (
	// Quantised rows are stored as [in/byteChunk][rows][byteChunk], so a tile finds its rows at fixed offsets.
	byteChunk = 64
	// One 32-bit lane multiplies this many neighbouring inputs at once.
	quad = 4
	// The widest panel of any set.
	maxPanelWidth = 64
	// With more inputs a sum could overflow 32 bits.
	maxInputs = 1 << 15
)

// rowScale maps a row's bytes back to numbers: (byte - zeroPoint) * step. The assembly knows this layout.
type rowScale struct {
	step      float32
	zeroPoint int32
}

// panel is the weights of panelWidth neighbouring outputs. The assembly knows this layout.
type panel struct {
	negatedSums [maxPanelWidth]int32 // times a row's zero point, these cancel it
	scales      [maxPanelWidth]float32
	biases      [maxPanelWidth]float32
	weights     []int8 // [in/quad][panelWidth][quad]
}

// Linear is a layer y = x·Wᵀ + b with int8 weights. It is safe for concurrent use.
type Linear struct {
	set     *set
	in, out int
	passes  int // over each row: 1, or one for each member of a foursome
	panels  []panel
}

// NewLinear packs a layer. weight is [out][in] in -127..127, and output o uses weight[o] * scale[o].
// The number of inputs must be a multiple of 64. It keeps none of its arguments.
func NewLinear(weight []int8, scale, bias []float32) (*Linear, error) {
	out := len(scale)
	if out == 0 || len(bias) != out || len(weight)%out != 0 {
		return nil, fmt.Errorf("%d weights, %d scales and %d biases do not make a linear layer", len(weight), out, len(bias))
	}
	in := len(weight) / out
	if in == 0 || in%byteChunk != 0 || in > maxInputs {
		return nil, fmt.Errorf("a linear layer has %d inputs, want a multiple of %d up to %d", in, byteChunk, maxInputs)
	}
	width := active.panelWidth
	l := &Linear{set: active, in: in, out: out, passes: 1, panels: make([]panel, roundUp(out, width)/width)}
	if active.shortSums && !fitShortSums(weight) {
		weight, in, l.passes = oneOfEachFoursome(weight, in), foursome*in, foursome
	}
	packed := Resize[int8](nil, len(l.panels)*width*in)
	for i := range l.panels {
		l.panels[i].weights = packed[i*width*in:][:width*in]
	}
	for o := range out {
		p, column := &l.panels[o/width], o%width
		sum, ok := packColumn(p.weights[column*quad:], width*quad, weight[o*in:][:in])
		if !ok {
			return nil, fmt.Errorf("output %d of a linear layer has a weight of -128, want -127 to 127", o)
		}
		p.negatedSums[column], p.scales[column], p.biases[column] = -sum, scale[o], bias[o]
	}
	return l, nil
}

// packColumn spreads one output's weights over a panel. It returns their sum, and whether none is -128.
// It handles eight weights in one word, since packing is most of the program's start-up time.
func packColumn(dst []int8, stride int, weights []int8) (sum int32, ok bool) {
	const ones, signs, evenBytes = 0x0101010101010101, 0x8080808080808080, 0x00ff00ff00ff00ff
	var zeroBytes uint64
	for at := 0; len(weights) > 0; weights = weights[byteChunk:] {
		var sums uint64
		for i := 0; i < byteChunk; i, at = i+2*quad, at+2*stride {
			eight := (*[2 * quad]int8)(weights[i:])
			*(*[quad]int8)(dst[at:]) = [quad]int8(eight[:quad])
			*(*[quad]int8)(dst[at+stride:]) = [quad]int8(eight[quad:])
			var word uint64
			*(*[2 * quad]int8)(unsafe.Pointer(&word)) = *eight
			word ^= signs // each byte is now its weight + 128
			zeroBytes |= (word - ones) &^ word
			sums += word&evenBytes + word>>8&evenBytes
		}
		sum += int32(sums*0x0001000100010001>>48) - 128*byteChunk
	}
	return sum, zeroBytes&signs == 0
}

// In returns the number of inputs.
func (l *Linear) In() int { return l.in }

// Out returns the number of outputs.
func (l *Linear) Out() int { return l.out }

// Apply maps src, [rows][In], to dst, [rows][Out]. It rounds each row of src to 8 bits over
// that row's own range, so a row's result does not depend on the others. dst may overlap src.
func (l *Linear) Apply(dst, src []float32, s *Scratch) {
	rows := len(src) / l.in
	if len(src) != rows*l.in || len(dst) != rows*l.out {
		panic(fmt.Sprintf("kernel: a layer from %d to %d cannot map %d values to %d", l.in, l.out, len(src), len(dst)))
	}
	if rows == 0 {
		return
	}
	s.quantized = Resize(s.quantized, l.passes*len(src))
	if rows > cap(s.scales) {
		s.scales = make([]rowScale, 2*rows)
	}
	s.scales = s.scales[:rows]
	for r := range rows {
		l.set.quantize(s.quantized[r*byteChunk:], rows*byteChunk, src[r*l.in:][:l.in], &s.scales[r])
	}
	for pass := 1; pass < l.passes; pass++ {
		copy(s.quantized[pass*len(src):], s.quantized[:len(src)])
	}
	width := l.set.panelWidth
	whole, rest := l.out/width, l.out%width
	for i := range whole {
		l.multiply(dst[i*width:], l.out, i, s)
	}
	if rest > 0 {
		s.floats = Resize(s.floats, rows*width)
		l.multiply(s.floats, width, whole, s)
		for r := range rows {
			copy(dst[r*l.out+whole*width:], s.floats[r*width:][:rest])
		}
	}
}

// multiply runs every quantised row through one panel, which stays in cache meanwhile.
func (l *Linear) multiply(dst []float32, stride, index int, s *Scratch) {
	next := l.panels[min(index+1, len(l.panels)-1)].weights
	rows, r := len(s.scales), 0
	for _, t := range l.set.linear {
		if count := (rows - r) / t.height; count > 0 {
			t.run(dst[r*stride:], stride, s.quantized[r*byteChunk:], rows*byteChunk, s.scales[r:], &l.panels[index], next, count)
			r += count * t.height
		}
	}
}
