package bert_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hearsay/extractor/model/bert"
	"hearsay/extractor/model/kernel"
	"hearsay/extractor/model/tensors"
)

const (
	maxLength = 256
	shapeIDs  = 4
)

// network is a seeded random network, with a plain float64 implementation to compare against.
type network struct {
	width, layers, words int
	shapes               map[string][]int
	floats               map[string][]float32
	bytes                map[string][]int8
	random               *rand.Rand
}

func smallNetwork() *network { return newNetwork(64, 128, 2, 50) }

func newNetwork(width, inner, layers, words int) *network {
	n := &network{width, layers, words, map[string][]int{}, map[string][]float32{}, map[string][]int8{}, rand.New(rand.NewPCG(1, 2))}
	norm := func(name string) {
		n.addFloats(name+".weight", 1, 0.5, width)
		n.addFloats(name+".bias", 0, 0.5, width)
	}
	linear := func(name string, in, out int) {
		n.addMatrix(name, out, in)
		n.addFloats(name+".bias", 0, 0.5, out)
	}
	n.addMatrix("encoder.words", words, width)
	n.addFloats("encoder.positions.weight", 0, 0.2, maxLength, width)
	n.addFloats("encoder.shapes.weight", 0, 0.2, shapeIDs, width)
	norm("encoder.norm")
	for i := range layers {
		name := fmt.Sprintf("encoder.layers.%d.", i)
		linear(name+"qkv", width, 3*width)
		linear(name+"attended", width, width)
		linear(name+"expand", width, inner)
		linear(name+"contract", inner, width)
		norm(name + "attention_norm")
		norm(name + "output_norm")
	}
	return n
}

// addFloats draws values in a way that is the same on every processor.
func (n *network) addFloats(name string, centre, reach float32, shape ...int) {
	size := 1
	for _, length := range shape {
		size *= length
	}
	values := make([]float32, size)
	for i := range values {
		values[i] = centre + float32(reach*float32(n.random.IntN(2049)-1024)/1024)
	}
	n.shapes[name], n.floats[name] = shape, values
}

func (n *network) addMatrix(name string, rows, columns int) {
	values := make([]int8, rows*columns)
	for i := range values {
		values[i] = int8(n.random.IntN(255) - 127)
	}
	n.shapes[name+".weight"], n.bytes[name+".weight"] = []int{rows, columns}, values
	scale := float32(1 / (73 * math.Sqrt(float64(columns))))
	n.addFloats(name+".scale", scale, scale/2, rows)
}

func (n *network) file(t testing.TB) *tensors.File {
	t.Helper()
	var builder tensors.Builder
	for name, shape := range n.shapes {
		if values, ok := n.floats[name]; ok {
			builder.F32(name, values, shape...)
		} else {
			builder.I8(name, n.bytes[name], shape...)
		}
	}
	file, err := tensors.Parse(builder.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func (n *network) load(t testing.TB, kernelName string) *bert.Encoder {
	t.Helper()
	if err := kernel.Select(kernelName); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = kernel.Select(kernel.Available()[0]) })
	encoder, err := bert.Load(n.file(t))
	if err != nil {
		t.Fatal(err)
	}
	return encoder
}

func (n *network) sequence(length int) (ids, shapes []int32) {
	for range length {
		ids, shapes = append(ids, int32(n.random.IntN(n.words))), append(shapes, int32(n.random.IntN(shapeIDs)))
	}
	return ids, shapes
}

func (n *network) encode(ids, shapes []int32) []float64 {
	x := make([][]float64, len(ids))
	for i, id := range ids {
		word, other := make([]float64, n.width), make([]float64, n.width)
		for j := range word {
			word[j] = float64(n.bytes["encoder.words.weight"][int(id)*n.width+j]) * float64(n.floats["encoder.words.scale"][id])
			other[j] = float64(n.floats["encoder.positions.weight"][i*n.width+j] + n.floats["encoder.shapes.weight"][int(shapes[i])*n.width+j])
		}
		x[i] = n.addNorm("encoder.norm", word, other)
	}
	for layer := range n.layers {
		name := fmt.Sprintf("encoder.layers.%d.", layer)
		qkv := make([][]float64, len(x))
		for i := range x {
			qkv[i] = n.linear(name+"qkv", x[i])
		}
		for i := range x {
			x[i] = n.addNorm(name+"attention_norm", x[i], n.linear(name+"attended", n.attend(qkv[i], qkv)))
			inner := n.linear(name+"expand", x[i])
			for j, value := range inner {
				inner[j] = value * math.Erfc(-value/math.Sqrt2) / 2
			}
			x[i] = n.addNorm(name+"output_norm", x[i], n.linear(name+"contract", inner))
		}
	}
	return slices.Concat(x...)
}

func (n *network) linear(name string, x []float64) []float64 {
	weight, scale, bias := n.bytes[name+".weight"], n.floats[name+".scale"], n.floats[name+".bias"]
	y := make([]float64, len(bias))
	for o := range y {
		for i, value := range x {
			y[o] += value * float64(weight[o*len(x)+i])
		}
		y[o] = y[o]*float64(scale[o]) + float64(bias[o])
	}
	return y
}

func (n *network) attend(query []float64, qkv [][]float64) []float64 {
	y := make([]float64, n.width)
	for head := 0; head < n.width; head += 32 {
		total := 0.0
		for _, row := range qkv {
			score := 0.0
			for i := head; i < head+32; i++ {
				score += query[i] * row[n.width+i]
			}
			weight := math.Exp(score / math.Sqrt(32))
			total += weight
			for i := head; i < head+32; i++ {
				y[i] += weight * row[2*n.width+i]
			}
		}
		for i := head; i < head+32; i++ {
			y[i] /= total
		}
	}
	return y
}

func (n *network) addNorm(name string, x, delta []float64) []float64 {
	var mean, square float64
	for i := range x {
		x[i] += delta[i]
		mean, square = mean+x[i]/float64(len(x)), square+x[i]*x[i]/float64(len(x))
	}
	weight, bias := n.floats[name+".weight"], n.floats[name+".bias"]
	for i := range x {
		x[i] = (x[i]-mean)/math.Sqrt(square-mean*mean+1e-12)*float64(weight[i]) + float64(bias[i])
	}
	return x
}
