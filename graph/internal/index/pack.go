package index

import "encoding/binary"

// packer writes fields into one text, which costs the garbage collector no more than a single field would.
type packer []byte

func (p *packer) numbers(values ...int) {
	for _, value := range values {
		*p = binary.AppendVarint(*p, int64(value))
	}
}

func (p *packer) flags(values ...bool) {
	for _, value := range values {
		p.numbers(bit(value))
	}
}

func (p *packer) texts(values ...string) {
	for _, value := range values {
		p.numbers(len(value))
		*p = append(*p, value...)
	}
}

// unpacker reads the fields that a packer wrote, in their order. Its texts are parts of the whole, and not copies.
type unpacker string

func (u *unpacker) number() int {
	value, length := binary.Varint([]byte((*u)[:min(len(*u), binary.MaxVarintLen64)]))
	*u = (*u)[length:]
	return int(value)
}

func (u *unpacker) flag() bool { return u.number() == 1 }

func (u *unpacker) text() string {
	length := u.number()
	value := (*u)[:length]
	*u = (*u)[length:]
	return string(value)
}
