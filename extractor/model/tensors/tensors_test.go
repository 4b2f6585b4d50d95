package tensors_test

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"hearsay/extractor/model/tensors"
)

func sample() []byte {
	var b tensors.Builder
	b.Metadata(map[string]string{"version": "7"})
	b.I8("bytes", []int8{-127, 0, 5}, 3) // leaves the floats unaligned
	b.F32("floats", []float32{1.5, -2}, 2, 1)
	b.F32("broken", []float32{0, float32(math.NaN())}, 2)
	return b.Bytes()
}

func raw(header, data string) []byte {
	return append(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), header+data...)
}

func TestReadsWhatWasBuilt(t *testing.T) {
	data := sample()
	file, err := tensors.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	if floats, err := file.F32("floats", tensors.Any, 1); err != nil || !slices.Equal(floats, []float32{1.5, -2}) {
		t.Errorf("floats are %v, %v", floats, err)
	}
	if shape, ok := file.Shape("floats"); !ok || !slices.Equal(shape, []int{2, 1}) || file.Metadata["version"] != "7" {
		t.Errorf("shape is %v and metadata %v", shape, file.Metadata)
	}
	bytes, err := file.I8("bytes", 3)
	if err != nil || !slices.Equal(bytes, []int8{-127, 0, 5}) {
		t.Fatalf("bytes are %v, %v", bytes, err)
	}
	clear(data)
	if bytes[0] != 0 {
		t.Error("I8 copied the tensor")
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	entry := func(shape, offsets string) []byte {
		return raw(`{"x":{"dtype":"F32","shape":`+shape+`,"data_offsets":`+offsets+`}}  `, "\x00\x00\x80\x3f")
	}
	for _, c := range []struct {
		data       []byte
		name, want string
	}{
		{nil, "x", "only 0 bytes"},
		{[]byte("version https://git-lfs.github.com/spec/v1"), "x", "not a safetensors file"},
		{raw(`{"x":`, ""), "x", "damaged safetensors header"},
		{raw(`{"__metadata__":{"a":1}}`, ""), "x", "__metadata__"},
		{entry("[1]", "[0,8]"), "x", "cut short"},
		{entry("[1]", "[4,0]"), "x", "no range"},
		{entry("[1]", "[-4,0]"), "x", "no range"},
		{entry("[2]", "[0,4]"), "x", "does not fit shape [2]"},
		{entry("[-1]", "[0,4]"), "x", "does not fit shape [-1]"},
		{sample(), "absent", `"absent" is missing`},
		{sample(), "bytes", "has type I8, want F32"},
		{sample(), "floats", "has shape [2 1]"},
		{sample(), "broken", "value 1 is not a finite number"},
	} {
		file, err := tensors.Parse(c.data)
		if err == nil {
			_, err = file.F32(c.name, tensors.Any)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error is %v, want %q", err, c.want)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	data := sample()
	for length := range data {
		if _, err := tensors.Parse(data[:length]); err == nil {
			t.Errorf("the first %d of %d bytes were accepted", length, len(data))
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample())
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := tensors.Parse(data)
		if err != nil {
			return
		}
		if values, err := file.F32("floats", 2, 1); err == nil && len(values) != 2 {
			t.Errorf("a tensor of shape [2 1] has %d values", len(values))
		}
	})
}
