package kernel

import "math"

// The generator has the same constants; the tests fail if the two differ.
const (
	// Adding rounder rounds a small number to an integer, and leaves that integer in the low bits.
	rounder = 3 << 22
	// A row's range spans this many steps, which keeps every byte within ±127.
	levels = 253.75
	// The largest integers in attention. MaxLength * weightLimit * columnLimit must fit 31 bits.
	queryLimit, columnLimit, weightLimit = 16383, 1023, 4095
	// The least range, so that a row of zeros does not divide by zero.
	leastRange = 1e-20
	epsilon    = 1e-12
	// Smaller powers of two would lead to subnormal numbers, which are slow.
	leastExponent = -80
	// Below geluLimit, Φ is under 1e-9.
	geluLimit = -6
)

// Minimax polynomials, highest power first.
var (
	exp2Terms    = []float32{0.00957012071, 0.0559179167, 0.240247449, 0.693121808, 0.999999261}                 // 2ˣ on [-½, ½]
	log2PhiTerms = []float32{0.000478828207, 0.00712680393, 0.0519443743, -0.459848843, 1.15086369, -1.00002448} // log₂Φ(x) on [-6, 0]
)

// fma returns a*b + c rounded once, as the hardware instruction does. The product is exact in 64 bits, so
// rounding the sum twice goes wrong only if it lands halfway between two float32s, or among the subnormals.
func fma(a, b, c float32) float32 {
	const droppedBits, halfway, leastNormal = 1<<29 - 1, 1 << 28, 0x1p-126
	product, addend := float64(a)*float64(b), float64(c)
	sum := product + addend
	bits := math.Float64bits(sum)
	if bits&droppedBits != halfway && math.Abs(sum) >= leastNormal {
		return float32(sum)
	}
	// Round to odd instead, which the second rounding cannot spoil.
	share := sum - product
	lost := (product - (sum - share)) + (addend - share)
	if lost != 0 && bits&1 == 0 {
		sum = math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
	}
	return float32(sum)
}

func polynomial(x float32, terms []float32) float32 {
	y := terms[0]
	for _, term := range terms[1:] {
		y = fma(y, x, term)
	}
	return y
}

// exp2 returns 2ˣ to a relative 3e-6, for x from leastExponent to 0.
func exp2(x float32) float32 {
	rounded := x + rounder
	power := polynomial(x-(rounded-rounder), exp2Terms)
	return math.Float32frombits(math.Float32bits(power) + math.Float32bits(rounded)<<23)
}

// fold sums lanes by adding the upper half to the lower until one is left.
func fold(lanes []float32) float32 {
	for half := len(lanes) / 2; half > 0; half /= 2 {
		for i := range half {
			lanes[i] += lanes[i+half]
		}
	}
	return lanes[0]
}
