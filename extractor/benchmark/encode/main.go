// Command encode lets the benchmark time the encoder alone.
//
// It reads sequences as JSON objects {"ids": [...], "shapes": [...]} from standard input. It answers each with
// the nanoseconds that encoding took, as an int64, and then the output, as float32s, all little-endian.
package main

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"log"
	"os"
	"time"

	"hearsay/extractor/model/bert"
	"hearsay/extractor/model/kernel"
	"hearsay/extractor/model/tensors"
)

func main() {
	log.SetFlags(0)
	weights := flag.String("weights", "", "the safetensors `file`")
	name := flag.String("kernel", kernel.Available()[0], "the instruction set")
	flag.Parse()
	encoder, err := load(*weights, *name)
	if err == nil {
		err = answer(encoder, os.Stdin, os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func load(path, kernelName string) (*bert.Encoder, error) {
	if err := kernel.Select(kernelName); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := tensors.Parse(data)
	if err != nil {
		return nil, err
	}
	return bert.Load(file)
}

func answer(encoder *bert.Encoder, in io.Reader, out io.Writer) error {
	var workspace bert.Workspace
	for decoder := json.NewDecoder(in); ; {
		var sequence struct{ IDs, Shapes []int32 }
		if err := decoder.Decode(&sequence); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		began := time.Now()
		output, err := encoder.Encode(&workspace, sequence.IDs, sequence.Shapes)
		if err != nil {
			return err
		}
		for _, part := range []any{time.Since(began).Nanoseconds(), output} {
			if err := binary.Write(out, binary.LittleEndian, part); err != nil {
				return err
			}
		}
	}
}
