package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func randomWeights(random *rand.Rand, n int) []int8 {
	weights := make([]int8, n)
	for i := range weights {
		weights[i] = int8(random.IntN(255) - 127)
	}
	return weights
}

// checkLinear compares every kernel with exact arithmetic, allowing each input half a step of rounding.
func checkLinear(t *testing.T, weight []int8, scale, bias, src []float32) {
	t.Helper()
	in, out := len(weight)/len(scale), len(scale)
	got := onEveryKernel(t, func() []float32 {
		layer, err := NewLinear(weight, scale, bias)
		if err != nil {
			t.Fatal(err)
		}
		dst := make([]float32, len(src)/in*out+maxPanelWidth)
		layer.Apply(dst[:len(dst)-maxPanelWidth], src, new(Scratch))
		return dst
	})
	for i, value := range got {
		if i >= len(got)-maxPanelWidth {
			checkNear(t, i, value, 0, 0)
			continue
		}
		row, o := src[i/out*in:][:in], i%out
		step := (float64(max(slices.Max(row), 0)) - float64(min(slices.Min(row), 0))) / levels
		var sum, slack float64
		for k, w := range weight[o*in:][:in] {
			sum += float64(w) * float64(row[k])
			slack += math.Abs(float64(w)) * step / 2
		}
		checkNear(t, i, value, sum*float64(scale[o])+float64(bias[o]), slack*math.Abs(float64(scale[o]))*1.001+1e-6)
	}
}

func TestLinear(t *testing.T) {
	random := seeded()
	for _, size := range [][2]int{{64, 1}, {64, 13}, {128, 64}, {384, 83}, {1536, 128}} {
		for _, rows := range []int{0, 1, 2, 5, 6, 7, 17} {
			in, out := size[0], size[1]
			checkLinear(t, randomWeights(random, in*out), normal(random, out, 0.01), normal(random, out, 1), normal(random, rows*in, 2))
		}
	}
}

func TestLinearAtTheLimitsOfItsRange(t *testing.T) {
	const in = 1536
	weight := slices.Concat(slices.Repeat([]int8{127}, in), slices.Repeat([]int8{-127}, in), slices.Repeat([]int8{127, 127, -127, -127}, in/4))
	var src []float32
	for _, pattern := range [][]float32{{0}, {1}, {-1}, {1, 1, -1, -1}, {1e15, -3e14}, {1e-30}, {1000, 1000.0001}, {-0.17, 40}} {
		src = append(src, slices.Repeat(pattern, in/len(pattern))...)
	}
	checkLinear(t, weight, []float32{1, 1, 1}, []float32{0, 0, 0}, src)
}

func TestWeightsThatFitShortSumsTakeOnePassAndDoNotOverflow(t *testing.T) {
	const in = 128
	weight := slices.Concat(
		slices.Repeat([]int8{32}, in), slices.Repeat([]int8{-32}, in), slices.Repeat([]int8{127, 1, -127, -1, -127, -1, 127, 1}, in/8))
	for _, w := range randomWeights(seeded(), 30*in) {
		weight = append(weight, w/4)
	}
	scale, bias := slices.Repeat([]float32{1}, 33), make([]float32, 33)
	src := slices.Concat(slices.Repeat([]float32{1}, in), slices.Repeat([]float32{1, 1, 0, 0, 0, 0, 1, 1}, in/8), normal(seeded(), 5*in, 2))
	checkLinear(t, weight, scale, bias, src)
	for _, name := range Available() {
		use(t, name)
		if layer, _ := NewLinear(weight, scale, bias); layer.passes != 1 {
			t.Errorf("%s takes %d passes", name, layer.passes)
		}
	}
	weight[0]++
	checkLinear(t, weight, scale, bias, src)
}

func TestLinearRoundsEachInputToTheNearestStep(t *testing.T) {
	const size = 128
	identity := make([]int8, size*size)
	for i := range size {
		identity[i*size+i] = 1
	}
	checkLinear(t, identity, slices.Repeat([]float32{1}, size), make([]float32, size), normal(seeded(), 200*size, 3))
}

func TestNewLinearRefuses(t *testing.T) {
	one := []float32{1}
	tooLow := make([]int8, 64)
	tooLow[37] = -128
	for want, weight := range map[string][]int8{"multiple of 64": make([]int8, 65), "has 0 inputs": nil, "-128": tooLow} {
		if _, err := NewLinear(weight, one, one); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error is %v, want %q", err, want)
		}
	}
	if _, err := NewLinear(make([]int8, 64), one, nil); err == nil {
		t.Error("a layer without biases was accepted")
	}
}

func BenchmarkLinear(b *testing.B) {
	const rows = 72
	for _, name := range Available() {
		for _, size := range [][2]int{{384, 384}, {1536, 384}} {
			in, out := size[0], size[1]
			b.Run(fmt.Sprintf("%s/%dx%d", name, in, out), func(b *testing.B) {
				use(b, name)
				random := seeded()
				layer, _ := NewLinear(randomWeights(random, in*out), normal(random, out, 1), normal(random, out, 1))
				src, dst, scratch := normal(random, rows*in, 1), Resize[float32](nil, rows*out), new(Scratch)
				for b.Loop() {
					layer.Apply(dst, src, scratch)
				}
				b.ReportMetric(float64(b.N)*rows*float64(in*out)/float64(b.Elapsed().Nanoseconds()), "GMAC/s")
			})
		}
	}
}
