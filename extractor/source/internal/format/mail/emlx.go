package mail

import (
	"bytes"
	"io"
	"regexp"

	"hearsay/extractor/source/internal/file"
)

// EMLX is Apple Mail's file: a line with the message's length, the message, and a property list.
var EMLX = file.Format{Match: isEMLX, Read: readEMLX}

var (
	lengthLine   = regexp.MustCompile(`^\s*\d{1,10}[ \t]*(?:\r\n|\n|\r)`)
	propertyList = regexp.MustCompile(`^<\?xml[^>]*>\s*(?:<!DOCTYPE plist[^>]*>\s*)?<plist`)
)

func isEMLX(f *file.File) bool {
	length := lengthLine.FindString(f.Start)
	return length != "" && isMessage(f.Start[len(length):], f.Named(".emlx"))
}

func readEMLX(f *file.File) error {
	data, err := io.ReadAll(&file.Capped{Content: Bytes(f), Left: file.MaxMessage, Err: file.ErrMessageTooLarge})
	if err != nil {
		return err
	}
	data = data[len(lengthLine.Find(data)):]
	// The length no longer holds once a copy has changed the line ends, but the list still shows where the message stops.
	if end := bytes.LastIndex(data, []byte("<?xml")); end >= 0 && propertyList.Match(data[end:]) {
		data = data[:end]
	}
	return readMessage(f, "", bytes.NewReader(data))
}
