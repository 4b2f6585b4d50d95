package bert

import (
	"fmt"

	"hearsay/extractor/model/kernel"
	"hearsay/extractor/model/tensors"
)

// Load builds an encoder from the tensors whose names begin with "encoder.", and takes
// every size from them. It goes on using the file's memory for the table of words.
func Load(file *tensors.File) (*Encoder, error) {
	l := loader{file: file}
	l.width = len(l.floats("encoder.norm.weight", tensors.Any))
	if l.err != nil {
		return nil, l.err
	}
	if l.width == 0 {
		return nil, fmt.Errorf("tensor %q is empty", "encoder.norm.weight")
	}
	e := &Encoder{
		width:      l.width,
		norm:       l.norm("encoder.norm"),
		wordScales: l.floats("encoder.words.scale", tensors.Any),
		positions:  l.floats("encoder.positions.weight", tensors.Any, l.width),
		shapes:     l.floats("encoder.shapes.weight", tensors.Any, l.width),
	}
	if l.err == nil && e.MaxLength() > kernel.MaxLength {
		l.err = fmt.Errorf("tensor %q has %d rows, want at most %d", "encoder.positions.weight", e.MaxLength(), kernel.MaxLength)
	}
	if l.err == nil {
		e.words, l.err = file.I8("encoder.words.weight", len(e.wordScales), l.width)
	}
	for i := 0; l.err == nil && (i == 0 || hasLayer(file, i)); i++ {
		e.layers = append(e.layers, l.layer(layerName(i)))
	}
	if l.err != nil {
		return nil, l.err
	}
	return e, nil
}

// LoadLinear builds a layer from the tensors name.weight, name.scale and name.bias.
// Either size may be tensors.Any.
func LoadLinear(file *tensors.File, name string, in, out int) (*kernel.Linear, error) {
	scale, err := file.F32(name+".scale", out)
	if err != nil {
		return nil, err
	}
	bias, err := file.F32(name+".bias", len(scale))
	if err != nil {
		return nil, err
	}
	weight, err := file.I8(name+".weight", len(scale), in)
	if err != nil {
		return nil, err
	}
	linear, err := kernel.NewLinear(weight, scale, bias)
	if err != nil {
		return nil, fmt.Errorf("tensor %q: %w", name+".weight", err)
	}
	return linear, nil
}

func layerName(index int) string { return fmt.Sprintf("encoder.layers.%d.", index) }

// hasLayer looks for two tensors, so that the loss of one is an error and not a shallower network.
func hasLayer(file *tensors.File, index int) bool {
	_, first := file.Shape(layerName(index) + "qkv.weight")
	_, last := file.Shape(layerName(index) + "output_norm.bias")
	return first || last
}

// loader keeps the first error, and does nothing after it.
type loader struct {
	file  *tensors.File
	width int
	err   error
}

func (l *loader) layer(name string) layer {
	inner := len(l.floats(name+"expand.bias", tensors.Any))
	return layer{
		qkv:           l.linear(name+"qkv", l.width, 3*l.width),
		attended:      l.linear(name+"attended", l.width, l.width),
		attentionNorm: l.norm(name + "attention_norm"),
		expand:        l.linear(name+"expand", l.width, inner),
		contract:      l.linear(name+"contract", inner, l.width),
		outputNorm:    l.norm(name + "output_norm"),
	}
}

func (l *loader) floats(name string, shape ...int) (values []float32) {
	if l.err == nil {
		values, l.err = l.file.F32(name, shape...)
	}
	return values
}

func (l *loader) linear(name string, in, out int) (linear *kernel.Linear) {
	if l.err == nil {
		linear, l.err = LoadLinear(l.file, name, in, out)
	}
	return linear
}

func (l *loader) norm(name string) norm {
	return norm{l.floats(name+".weight", l.width), l.floats(name+".bias", l.width)}
}
