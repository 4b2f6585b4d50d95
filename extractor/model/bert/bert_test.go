package bert_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"hearsay/extractor/model/bert"
	"hearsay/extractor/model/kernel"
)

var fastest = kernel.Available()[0]

func encode(t testing.TB, e *bert.Encoder, w *bert.Workspace, ids, shapes []int32) []float32 {
	output, err := e.Encode(w, ids, shapes)
	if err != nil {
		t.Error(err)
	}
	return output
}

func TestEncodeIsCloseToExactArithmetic(t *testing.T) {
	n, workspace := smallNetwork(), new(bert.Workspace)
	encoder := n.load(t, fastest)
	for _, length := range []int{1, maxLength, 2, 33, 0, 100} {
		ids, shapes := n.sequence(length)
		got, want := encode(t, encoder, workspace, ids, shapes), n.encode(ids, shapes)
		if len(got) != len(want) {
			t.Fatalf("%d pieces give %d values, want %d", length, len(got), len(want))
		}
		for i := range got {
			if !(math.Abs(float64(got[i])-want[i]) < 0.06) {
				t.Fatalf("%d pieces: value %d is %g, want %g", length, i, got[i], want[i])
			}
		}
	}
}

// The checksum is fixed so that it compares architectures as well as one processor's kernels.
// It changes only when the arithmetic is changed on purpose.
func TestEveryKernelGivesTheSameBits(t *testing.T) {
	const want = 0x0432ccd3
	n := smallNetwork()
	ids, shapes := n.sequence(157)
	for _, name := range kernel.Available() {
		checksum := crc32.NewIEEE()
		if err := binary.Write(checksum, binary.LittleEndian, encode(t, n.load(t, name), new(bert.Workspace), ids, shapes)); err != nil {
			t.Fatal(err)
		}
		if got := checksum.Sum32(); got != want {
			t.Errorf("%s: checksum is %#x, want %#x", name, got, uint32(want))
		}
	}
}

func TestWorkspacesShareAnEncoderAndKeepNoState(t *testing.T) {
	n := smallNetwork()
	encoder := n.load(t, fastest)
	ids, shapes := n.sequence(90)
	want := encode(t, encoder, new(bert.Workspace), ids[:41], shapes[:41])
	var group sync.WaitGroup
	for i := range 4 {
		group.Go(func() {
			workspace := new(bert.Workspace)
			encode(t, encoder, workspace, ids[20*i:], shapes[20*i:])
			if !slices.Equal(encode(t, encoder, workspace, ids[:41], shapes[:41]), want) {
				t.Error("a used workspace gives another result")
			}
		})
	}
	group.Wait()
}

func TestEncodeDoesNotAllocate(t *testing.T) {
	n, workspace := smallNetwork(), new(bert.Workspace)
	encoder := n.load(t, fastest)
	ids, shapes := n.sequence(75)
	if count := testing.AllocsPerRun(3, func() { encode(t, encoder, workspace, ids, shapes) }); count != 0 {
		t.Errorf("Encode allocates %g times", count)
	}
}

func TestEncodeRefuses(t *testing.T) {
	encoder := smallNetwork().load(t, fastest)
	long := make([]int32, maxLength+1)
	for want, input := range map[string][2][]int32{
		"2 pieces have 1 shapes": {{1, 2}, {0}}, "257 pieces": {long, long},
		"id 50": {{50}, {0}}, "id -1": {{-1}, {0}}, "shape 4": {{1}, {4}}, "shape -1": {{1}, {-1}},
	} {
		if _, err := encoder.Encode(new(bert.Workspace), input[0], input[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error is %v, want %q", err, want)
		}
	}
}

func TestLoadNamesTheFaultyTensor(t *testing.T) {
	n := smallNetwork()
	check := func(name string) {
		if _, err := bert.Load(n.file(t)); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("with a faulty %s, the error is %v", name, err)
		}
	}
	for name, shape := range smallNetwork().shapes {
		delete(n.shapes, name)
		check(name)
		n.shapes[name] = append(slices.Clone(shape), 1)
		check(name)
		n.shapes[name] = shape
	}
	n.bytes["encoder.layers.1.expand.weight"][9] = -128
	check("encoder.layers.1.expand.weight")
	n.addFloats("encoder.positions.weight", 0, 1, kernel.MaxLength+1, n.width)
	check("encoder.positions.weight")
}

func fullNetwork() *network { return newNetwork(384, 1536, 12, 30522) }

func BenchmarkLoad(b *testing.B) {
	file := fullNetwork().file(b)
	for b.Loop() {
		if _, err := bert.Load(file); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	n := fullNetwork()
	for _, name := range kernel.Available() {
		for _, length := range []int{20, 100, 200} {
			b.Run(fmt.Sprintf("%s/%d", name, length), func(b *testing.B) {
				encoder, workspace := n.load(b, name), new(bert.Workspace)
				ids, shapes := n.sequence(length)
				for b.Loop() {
					encode(b, encoder, workspace, ids, shapes)
				}
				b.ReportMetric(float64(b.N*length)/b.Elapsed().Seconds(), "pieces/s")
			})
		}
	}
}
