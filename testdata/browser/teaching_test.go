package browser

import (
	"bytes"
	"net/url"
	"os/exec"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

const previewed = "document.querySelector('#sheets').shadowRoot"

// printedSheets returns the text of each sheet of paper, on A4 and on Letter.
func printedSheets(p tab) map[string][]string {
	p.t.Helper()
	printed := map[string][]string{}
	for name, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
		pdf, err := p.PDF(&proto.PagePrintToPDF{PaperWidth: &inches[0], PaperHeight: &inches[1]})
		if err != nil {
			p.t.Fatal(err)
		}
		var text bytes.Buffer
		read := exec.Command("pdftotext", "-", "-")
		read.Stdin, read.Stdout = pdf, &text
		if err := read.Run(); err != nil {
			p.t.Fatal(err)
		}
		printed[name] = strings.Split(strings.TrimSuffix(text.String(), "\f"), "\f")
	}
	return printed
}

func TestTheKeyIsPrintedOnItsOwnSheetWithTheTitle(t *testing.T) {
	const sentence = "Work with a partner, and show all of your working. "
	for instructions, sheets := range map[string]int{
		"": 3, "أكمل المربع.\nUse a pencil.": 3, strings.Repeat(sentence, 17): 3, strings.Repeat("A step.\n", 10): 3, strings.Repeat(sentence, 75): 4,
	} {
		p := open(t, "view=worksheet&sums=15,+30,+45&count=8&per-page=4&title=Year+6&instructions="+url.QueryEscape(instructions))
		p.shows("#sheet-note", "one solution")
		for paper, printed := range printedSheets(p) {
			if len(printed) != sheets {
				t.Fatalf("on %s, with %.30q, it takes %d sheets, not %d", paper, instructions, len(printed), sheets)
			}
			for i, text := range printed {
				isKey := i == sheets-1
				if strings.Contains(text, "Answer key") != isKey || !strings.Contains(text, "Year 6") || isKey && strings.Contains(text, "Name") {
					t.Errorf("on %s, with %.30q, sheet %d has %q", paper, instructions, i+1, text)
				}
			}
		}
	}
}

func TestAWorksheetTakesSumsAndInstructionsAndSaysWhatMaySurprise(t *testing.T) {
	p := open(t, "view=worksheet&sums=45,+15&count=3")
	p.until("[..."+previewed+".querySelectorAll('section:not(.key) figcaption span')].map(span => span.textContent)", "Sum 45,Sum 15,Sum 45")
	p.until("getComputedStyle("+previewed+".querySelector('td.given')).fontWeight", "700")
	p.fill("#instructions", "השלימו <b>את</b> הריבוע")
	p.until(previewed+".querySelector('.instructions')?.textContent", "<b>את</b>")
	p.until("getComputedStyle("+previewed+".querySelector('.instructions')).direction", "rtl")
	if got := p.download(`[data-job="puzzle"] [value="csv"]`); strings.Count(got, "Sum 45") != 2 {
		t.Errorf("the download is %q", got)
	}
	open(t, "view=worksheet&difficulty=hard").shows("#sheet-note", "no harder than medium")
	open(t, "view=worksheet&sums=3+to+9").shows("#sheet-note", "negative numbers")
	open(t, "view=worksheet&sums=15,30").shows("#sheet-note", "is read as one sum, 15.3")
}

func TestABirthdaySquareShowsItsPatternsAndHeedsNoRules(t *testing.T) {
	p := open(t, "view=make&kind=bimagic&values=1..9&sum=7")
	p.MustElement("#date").MustEval(`() => { this.value = '1887-12-22'; this.dispatchEvent(new Event('input', { bubbles: true })); }`)
	p.shows("#made-verdict", "22 December 1887")
	p.click("#patterns button:nth-child(2)")
	p.until("[...document.querySelectorAll('#made-square .group-0')].map(cell => cell.textContent)", "22,87,")
	p.shows("#pattern-sums", "= 139")
	if got := p.download(`[data-job="make"] [value="csv"]`); !strings.HasPrefix(got, "22,12,18,87\n") {
		t.Errorf("the download is %q", got)
	}
	for paper, printed := range printedSheets(p) {
		if len(printed) != 1 || !strings.Contains(printed[0], "1887") || strings.Contains(printed[0], "Download") {
			t.Errorf("on %s, it prints %q", paper, printed)
		}
	}
	p.click("#made-link")
	p.shows("#verdict", "sum 139")

	p = open(t, "view=make&date=2001-01-01")
	p.shows("#made-verdict", "the date itself has 1 more than once")
	p.click("#made-link")
	p.shows("#verdict.good", "sum 23")
}

func TestATotalTakesThePlaceOfADateOrIsRefusedWithTheReason(t *testing.T) {
	p := open(t, "view=make&date=1887-12-22")
	p.shows("#made-verdict", "1887")
	p.fill("#total", "20")
	p.shows("#total-error", "needs a multiple of 3")
	p.until("document.querySelector('#made').hidden && document.querySelector('#date').value === ''", "true")
	p.fill("#total", "101")
	p.shows("#made-verdict", "add up to 101")
}
