package rtf

import (
	"encoding/binary"
	"errors"
)

// primer is what [MS-OXRTFCP] has the dictionary hold at the start.
const primer = `{\rtf1\ansi\mac\deff0\deftab720{\fonttbl;}{\f0\fnil \froman \fswiss \fmodern \fscript \fdecor ` +
	`MS Sans SerifSymbolArialTimes New RomanCourier{\colortbl\red0\green0\blue0` + "\r\n" + `\par \pard\plain\f0\fs20\b\i\u\tab\tx`

// Unpack undoes the compression of the RTF in an Outlook message, if it comes to no more than limit bytes.
func Unpack(packed []byte, limit int) ([]byte, error) {
	const headerSize, window = 16, 4096
	switch {
	case len(packed) < headerSize:
		return nil, errors.New("its rich text is cut short")
	case string(packed[8:12]) == "MELA":
		return packed[headerSize:], nil
	case string(packed[8:12]) != "LZFu":
		return nil, errors.New("its rich text is packed in an unknown way")
	}
	var dictionary [window]byte
	end := copy(dictionary[:], primer)
	var text []byte
	put := func(b byte) { text, dictionary[end], end = append(text, b), b, (end+1)%window }
	// Each bit of a control byte says whether a literal or a reference follows. The bit above them marks their end.
	for rest, control := packed[headerSize:], 1; len(rest) > 0; {
		switch {
		case len(text) > limit:
			return nil, errors.New("its rich text is too large")
		case control == 1:
			control, rest = int(rest[0])|0x100, rest[1:]
			continue
		case control&1 == 0:
			put(rest[0])
			rest = rest[1:]
		case len(rest) < 2 || int(binary.BigEndian.Uint16(rest)>>4) == end:
			return text, nil
		default:
			reference := int(binary.BigEndian.Uint16(rest))
			for i := range reference&0xf + 2 {
				put(dictionary[(reference>>4+i)%window])
			}
			rest = rest[2:]
		}
		control >>= 1
	}
	return text, nil
}
