package source

import (
	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/archive"
	"hearsay/extractor/source/internal/format/feed"
	"hearsay/extractor/source/internal/format/mail"
	"hearsay/extractor/source/internal/format/newsdb"
	"hearsay/extractor/source/internal/format/office"
	"hearsay/extractor/source/internal/format/pdf"
	"hearsay/extractor/source/internal/format/refused"
	"hearsay/extractor/source/internal/format/scan"
	"hearsay/extractor/source/internal/format/table"
	"hearsay/extractor/source/internal/format/text"
	"hearsay/extractor/source/internal/format/web"
)

// formats lists every format. The first that matches a file reads it, so each
// stands above any looser one that would also match. A new format is a new row.
var formats = []file.Format{
	refused.Empty,

	// Packed as ZIP.
	office.DOCX,
	table.XLSX,
	office.PPTX,
	office.OpenDocument,
	office.ODS,
	web.EPUB,
	web.WACZ,
	refused.OtherOffice,
	archive.ZIP,

	// Packed as a compound file.
	mail.MSG,
	office.Legacy,

	// With a signature of their own.
	archive.Gzip,
	archive.Tar,
	web.WARC,
	pdf.Format,
	scan.Format,
	text.RTF,

	refused.Binary,
	refused.ProgramFile,

	// Text, told by its start or its name.
	mail.Mbox,
	mail.EMLX,
	web.MHTML,
	mail.EML,
	feed.Format,
	newsdb.FactivaXML,
	table.JSONLines,
	table.JSON,
	web.HTML,
	refused.OtherXML,
	refused.Misnamed,
	table.CSV,
	text.Markdown,
	text.Plain,
}
