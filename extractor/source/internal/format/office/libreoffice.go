package office

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/program"
)

// Legacy is a DOC, XLS or PPT file, or some other compound file.
var Legacy = file.Format{Match: file.IsCompound, Read: readLegacy}

// ODS is an OpenDocument spreadsheet.
var ODS = file.Format{
	Match: func(f *file.File) bool { return openKind(f) == "spreadsheet" },
	Read:  func(f *file.File) error { return convert(f, conversion{"ods", "xlsx", "Calc"}) },
}

const maxConverted = 128 << 20

var (
	libreOffice          = program.Program{Name: "LibreOffice", Command: "soffice", Limit: 2 * time.Minute}
	errTooLargeToConvert = file.LimitError(fmt.Sprintf("too large: over the limit of %d MiB for a file that LibreOffice converts", maxConverted>>20))
)

// conversion has two extensions, and the part of LibreOffice that goes from one to the other.
type conversion struct{ from, to, part string }

func readLegacy(f *file.File) error {
	if _, err := f.Streams(); err != nil {
		return err
	}
	switch {
	case f.HasStream("EncryptedPackage"):
		return errors.New("locked with a password; save an unlocked copy")
	case f.HasStream("WordDocument"):
		return convert(f, conversion{"doc", "docx", "Writer"})
	case f.HasStream("Workbook"), f.HasStream("Book"):
		return convert(f, conversion{"xls", "xlsx", "Calc"})
	case f.HasStream("PowerPoint Document"):
		return convert(f, conversion{"ppt", "pptx", "Impress"})
	}
	return errors.New("binary data, not a Word, Excel, PowerPoint or Outlook file")
}

// settings keep a document from running macros, and from fetching the pictures and data that it links to.
const settings = `<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="DisableMacrosExecution"><value>true</value></prop>
<prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop>
</item>
</oor:items>`

func convert(f *file.File, c conversion) error {
	content, err := f.Section()
	switch {
	case err != nil:
		return err
	case content.Size() > maxConverted:
		return errTooLargeToConvert
	case !libreOffice.Installed():
		return fmt.Errorf("a .%s file needs LibreOffice %s; install it so that soffice is on the path, or save the file as .%s", c.from, c.part, c.to)
	}
	scratch, err := program.NewScratch("input."+c.from, content)
	if err != nil {
		return err
	}
	defer scratch.Close()
	// A profile of its own also keeps the work from going to a LibreOffice that the user has open.
	if err := scratch.Write("profile/user/registrymodifications.xcu", strings.NewReader(settings)); err != nil {
		return err
	}
	profile := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(scratch.Path("profile")), "/")}
	if _, err := libreOffice.Run(f.Context, scratch, "-env:UserInstallation="+profile.String(), "--headless", "--norestore",
		"--convert-to", c.to, "--outdir", string(scratch), "input."+c.from); err != nil {
		return err
	}
	converted, err := os.Open(scratch.Path("input." + c.to))
	if err != nil {
		return fmt.Errorf("LibreOffice cannot open it: it is damaged or locked with a password, or LibreOffice %s is not installed", c.part)
	}
	defer func() { _ = converted.Close() }()
	f.Unwrapped().Read(converted)
	return nil
}
