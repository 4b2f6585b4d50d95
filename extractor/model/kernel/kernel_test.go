package kernel

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func normal(random *rand.Rand, n int, deviation float64) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = float32(random.NormFloat64() * deviation)
	}
	return values
}

func use(t testing.TB, name string) {
	t.Helper()
	if err := Select(name); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { active = available[0] })
}

// onEveryKernel checks that each kernel gives the bits that the portable one gives, and returns those.
func onEveryKernel(t *testing.T, compute func() []float32) []float32 {
	t.Helper()
	use(t, "portable")
	want := compute()
	for _, name := range Available()[:len(available)-1] {
		use(t, name)
		for i, got := range compute() {
			if math.Float32bits(got) != math.Float32bits(want[i]) {
				t.Fatalf("%s: value %d of %d is %g, and the portable loop gives %g", name, i, len(want), got, want[i])
			}
		}
	}
	return want
}

func checkNear(t *testing.T, index int, got float32, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance) {
		t.Fatalf("value %d is %g, want %g ± %g", index, got, want, tolerance)
	}
}

func TestSelectNamesTheChoices(t *testing.T) {
	t.Log("kernels:", Available())
	if err := Select("abacus"); err == nil || !strings.Contains(err.Error(), "portable") {
		t.Errorf("error is %v, want the list of kernels", err)
	}
}

func TestFMARoundsOnce(t *testing.T) {
	// In the first cases the 64-bit sum is exactly halfway between two float32s, and the true sum is not.
	cases := [][]float32{
		{1 + 0x1p-12, 1 + 0x1p-12, 0x1p-80}, {1 + 0x1p-12, 1 + 0x1p-12, -0x1p-80}, {1 + 0x1p-12, -1 - 0x1p-12, -0x1p-80},
		{0x1p-75 + 0x1p-98, 0x1p-75 - 0x1p-98, 0x1p-127 + 0x1p-149}, {1 + 0x1p-12, 1 + 0x1p-12, 0},
	}
	for _, c := range slices.AppendSeq(cases, slices.Chunk(normal(seeded(), 3000, 10), 3)) {
		exact := func(x float32) *big.Float { return big.NewFloat(float64(x)).SetPrec(600) }
		sum := exact(c[0])
		want, _ := sum.Mul(sum, exact(c[1])).Add(sum, exact(c[2])).Float32()
		if got := fma(c[0], c[1], c[2]); got != want {
			t.Errorf("fma(%x) = %x, want %x", c, got, want)
		}
	}
}

func TestMismatchedSizesPanicBeforeAssemblyRuns(t *testing.T) {
	layer, _ := NewLinear(make([]int8, 128), make([]float32, 2), make([]float32, 2))
	f := func(n int) []float32 { return make([]float32, n) }
	for name, call := range map[string]func(){
		"short output":  func() { layer.Apply(f(1), f(64), new(Scratch)) },
		"partial row":   func() { layer.Apply(f(2), f(65), new(Scratch)) },
		"dot":           func() { Dot(f(64), f(32)) },
		"axpy":          func() { Axpy(1, f(32), f(64)) },
		"short delta":   func() { AddNorm(f(64), f(32), f(32), f(32)) },
		"short bias":    func() { AddNorm(f(64), f(64), f(64), f(32)) },
		"short qkv":     func() { Attention(f(64), f(96), 32, new(Scratch)) },
		"partial heads": func() { Attention(f(48), f(144), 48, new(Scratch)) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if message, _ := recover().(string); !strings.HasPrefix(message, "kernel: ") {
					t.Errorf("panic is %q, want this package's own", message)
				}
			}()
			call()
		})
	}
}
