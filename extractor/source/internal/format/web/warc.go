package web

import (
	"bufio"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"math"
	"mime"
	"net/http"
	"net/textproto"
	"strconv"
	"strings"

	"github.com/andybalholm/brotli"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/archive"
)

// WARC is a crawl: the answers of web servers, one after another.
var WARC = file.Format{Match: func(f *file.File) bool { return f.HasMagic("WARC/1.") || f.HasMagic("WARC/0.1") }, Read: readWARC, Collections: ".warc"}

// WACZ is a ZIP archive of WARC files and their indexes.
var WACZ = file.Format{Match: isWACZ, Read: readWACZ, Collections: ".wacz"}

func isCrawl(name string) bool {
	return strings.HasPrefix(name, "archive/") && strings.Contains(name, ".warc")
}

func isWACZ(f *file.File) bool {
	return f.Packs("datapackage.json") && (f.Packs("pages/pages.jsonl") || f.Named(".wacz"))
}

func readWACZ(f *file.File) error { return archive.ReadMembers(f, isCrawl) }

func readWARC(f *file.File) error {
	limit := &file.Capped{Content: f.Stream, Err: errHeaderTooLarge}
	records := textproto.NewReader(bufio.NewReader(limit))
	for n := 1; !f.Stopped(); n++ {
		limit.Left = maxHeader
		header, size, err := nextRecord(records)
		if header == nil && errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			limit.Left = math.MaxInt64 - 1
			block := &io.LimitedReader{R: records.R, N: size}
			readRecord(f, header, block)
			_, err = io.CopyN(io.Discard, block, block.N)
		}
		if err != nil {
			f.Fail(fmt.Sprint("record ", n), file.Broken("web archive", err))
			break
		}
	}
	return nil
}

const maxHeader = 1 << 20

var errHeaderTooLarge = file.LimitError("too large: over the limit of 1 MiB for a record's header")

// nextRecord reads a record's header, and gives the size of the block that follows.
func nextRecord(records *textproto.Reader) (header textproto.MIMEHeader, size int64, err error) {
	version := ""
	for version == "" {
		if version, err = records.ReadLine(); err != nil {
			return nil, 0, err
		}
	}
	if !strings.HasPrefix(version, "WARC/") {
		return nil, 0, errors.New("no record starts here")
	}
	if header, err = records.ReadMIMEHeader(); err != nil {
		return textproto.MIMEHeader{}, 0, err
	}
	if size, err = strconv.ParseInt(header.Get("Content-Length"), 10, 64); err != nil || size < 0 {
		return header, 0, errors.New("the record has no length")
	}
	return header, size, nil
}

// readRecord passes over requests, repeats, errors, and a page's pictures and scripts.
func readRecord(f *file.File, header textproto.MIMEHeader, body io.Reader) {
	address, kind := strings.Trim(header.Get("WARC-Target-URI"), "<>"), header.Get("WARC-Type")
	if !file.IsURL(address) || kind != "response" && kind != "resource" {
		return
	}
	saved := f.Member(address)
	saved.Base = address
	// A crawl takes in menus and frames as well as articles.
	saved.Incidental = true
	contentType, packing := header.Get("Content-Type"), ""
	if kind == "response" {
		answer, err := http.ReadResponse(bufio.NewReader(body), nil)
		if err != nil {
			saved.Fail("", file.Broken("answer of the server", err))
			return
		}
		defer func() { _ = answer.Body.Close() }()
		if answer.StatusCode != http.StatusOK {
			return
		}
		body, contentType, packing = answer.Body, answer.Header.Get("Content-Type"), answer.Header.Get("Content-Encoding")
	}
	if !mayBeArticle(address, contentType) {
		return
	}
	body, err := unpack(body, packing)
	if err != nil {
		saved.Fail("", err)
		return
	}
	if header.Get("WARC-Truncated") != "" {
		saved.Warn("", "the crawler saved only the start of it")
	}
	saved.Served(address, contentType)
	saved.Read(f.Budget.Unpack("page", body))
}

func mayBeArticle(address, contentType string) bool {
	switch kind, _, _ := mime.ParseMediaType(contentType); kind {
	case "text/html", "application/xhtml+xml", "application/pdf", "application/msword", "application/rtf":
		return true
	case "text/plain":
		return !strings.HasSuffix(address, "/robots.txt")
	default:
		return strings.HasSuffix(kind, ".wordprocessingml.document") || strings.HasSuffix(kind, ".opendocument.text")
	}
}

func unpack(body io.Reader, packing string) (unpacked io.Reader, err error) {
	switch strings.ToLower(packing) {
	case "", "identity":
		return body, nil
	case "gzip", "x-gzip":
		unpacked, err = gzip.NewReader(body)
	case "deflate":
		unpacked, err = zlib.NewReader(body)
	case "br":
		return brotli.NewReader(body), nil
	default:
		return nil, fmt.Errorf("the server packed it with %.20q, which is not read", packing)
	}
	return unpacked, file.Broken("page", err)
}
