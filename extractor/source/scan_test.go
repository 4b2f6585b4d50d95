package source

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/tiff"
)

// need skips a test for want of an optional program, but not in CI.
func need(t *testing.T, command string) {
	t.Helper()
	if _, err := exec.LookPath(command); err != nil {
		if os.Getenv("HEARSAY_TEST_PROGRAMS_REQUIRED") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
}

func withoutPrograms(t *testing.T) { t.Setenv("PATH", t.TempDir()) }

// scanOf prints a text on a page.
func scanOf(text string) *image.Gray {
	page := image.NewGray(image.Rect(0, 0, 1000, 500))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	face := must(opentype.NewFace(must(opentype.Parse(goregular.TTF)), &opentype.FaceOptions{Size: 28, DPI: 72}))
	for i, line := range strings.Split(wrap(text, 62), "\n") {
		(&font.Drawer{Dst: page, Src: image.Black, Face: face, Dot: fixed.P(50, 110+36*i)}).DrawString(line)
	}
	return page
}

func pngOf(picture image.Image) string {
	var out bytes.Buffer
	must(0, png.Encode(&out, picture))
	return out.String()
}

// pdfPicture is a content stream that draws a picture across its page.
func pdfPicture(picture *image.Gray) string {
	return fmt.Sprintf("q 500 0 0 250 50 400 cm BI /W %d /H %d /BPC 8 /CS /G /F /AHx ID %x> EI Q\n", picture.Rect.Dx(), picture.Rect.Dy(), picture.Pix)
}

const printed = "Norvik Shipping denied on Tuesday that it funds the Harbour Party, after a former treasurer told a court that the firm had paid for two campaigns."

func TestScansAreReadAndMarked(t *testing.T) {
	need(t, "tesseract")
	var fax bytes.Buffer
	must(0, tiff.Encode(&fax, scanOf(printed), nil))
	for name, content := range map[string]string{
		"a.png": pngOf(scanOf(printed)),
		"a.odt": zipOf("mimetype", "application/vnd.oasis.opendocument.text", "Pictures/1.png", pngOf(scanOf(printed)),
			"content.xml", `<text:p><draw:image xlink:href="Pictures/1.png"/></text:p>`),
		"a.eml": mailHeaders + multipartOf("mixed", "\r\nSee attached.", attachmentOf("fax.tif", fax.String())),
	} {
		if d := only(t, name, content); d.Text != printed || !d.OCR {
			t.Errorf("%s gave %+v", name, d)
		}
	}
}

func TestOnlyThePagesWithoutTextGoThroughOCR(t *testing.T) {
	need(t, "tesseract")
	var steps []Progress
	ctx := WithProgress(t.Context(), func(p Progress) { steps = append(steps, p) })
	content := pdfOf("", typeset(72, 700, 11, wrap(article, 80)), pdfPicture(scanOf(printed)))
	documents, problems := split(slices.Collect(New(Options{}).Upload(ctx, "a.pdf", strings.NewReader(content))))
	expectProblems(t, problems)
	expect(t, each(documents, textOf), article+"\n\n"+printed)
	expect(t, steps, Progress{"a.pdf", 1, 1})
	expect(t, []bool{documents[0].OCR}, true)
}

func TestAMissingOCRLanguageIsNamed(t *testing.T) {
	need(t, "tesseract")
	_, problems := upload(t, Options{OCRLanguage: "xyz"}, "a.png", pngOf(scanOf(printed)))
	expectProblems(t, problems, `a.png: the OCR language "xyz" is missing`)
}

func TestWithoutTesseractAScanSaysWhatToInstall(t *testing.T) {
	withoutPrograms(t)
	_, problems := upload(t, Options{}, "a.png", pngOf(scanOf(printed)))
	expectProblems(t, problems, "a.png: a picture, not text; install Tesseract")
}

func TestALogoInAnEMailIsPassedOver(t *testing.T) {
	logo := pngOf(scanOf("Fjord Post").SubImage(image.Rect(0, 60, 300, 130)))
	expect(t, []string{only(t, "a.eml", mailHeaders+multipartOf("mixed", "\r\n"+printed, attachmentOf("logo.png", logo))).Text}, printed)
}

func TestAHugePictureIsRefusedUnread(t *testing.T) {
	_, problems := upload(t, Options{}, "a.gif", "GIF89a\xff\xff\xff\xff\x00\x00\x00")
	expectProblems(t, problems, "a.gif: too large")
}
