package browser

import (
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func (p tab) typeKeys(keys string) {
	for _, key := range keys {
		p.Keyboard.MustType(input.Key(key))
	}
}

// hasNo waits until nothing that can be seen matches a selector.
func (p tab) hasNo(selector string) {
	p.t.Helper()
	p.until("[...document.querySelectorAll('"+selector+"')].every(e => !e.getClientRects().length)", "true")
}

func TestTheChooserFollowsTheGrid(t *testing.T) {
	const chosen = "`[${document.querySelector('#opened-squares').selectedIndex}]`"
	p := open(t, "")
	p.MustElement("#file").MustSetFiles(filepath.Join("..", "cases", "two-orders.csv"))
	p.shows("#verdict", "Magic, order 3")
	p.MustElement("#opened-squares").MustSelect("Square 2")
	p.shows("#verdict", "Magic, order 4")
	p.MustEval("() => history.back()")
	p.shows("#verdict", "Magic, order 3")
	p.until(chosen, "[0]")
	p.fill("#board input", "7")
	p.until(chosen, "[-1]")
	p.click("#undo")
	p.until(chosen, "[0]")
}

func TestAHintNamesAndMarksTheWrongLine(t *testing.T) {
	p := open(t, "grid=20_45_10*15_25_36")
	p.click("#hint")
	p.shows("#verdict", "row 2 sums to 76, but row 1 sums to 75")
	p.shows("#board", "conflicts")
	p.hasNo("#verdict button")
}

func TestUndoRestoresTheRulesThatAnOfferChanged(t *testing.T) {
	p := open(t, "grid=7_2_9*_6&did=solve")
	p.click("#verdict button")
	p.hasCells("7 2 9 8 6 4 3 10 5")
	p.click("#undo")
	p.shows("#verdict", "cannot be finished with the numbers 1 to 9")
	p.until("`[${document.querySelector('#values').value}]`", "[]")
}

func TestASpaceMovesOn(t *testing.T) {
	p := open(t, "")
	p.click("#board input")
	p.typeKeys("8 1 6 ")
	p.hasCells("8 1 6 . . . . . .")
	for _, text := range []string{"3", " ", "5 7"} { // as from a phone's keyboard, which names no key
		p.MustInsertText(text)
	}
	p.hasCells("8 1 6 3 5 7 . . .")
	p.click(`#board [aria-label="Row 3, column 1"]`)
	p.typeKeys("1")
	p.KeyActions().Press(input.ShiftLeft).Type(input.Space).MustDo()
	p.typeKeys("1/2")
	p.hasCells("8 1 6 3 5 7 1 1/2 . .")
	p.shows("#board", "3/2")
}

func TestGroupsAreUndoneOneByOneAndCleared(t *testing.T) {
	const groups = "`[${document.querySelectorAll('#groups li').length}]`"
	p := open(t, "order=4")
	p.click("#more summary")
	for range 2 {
		p.click("#draw")
		p.Keyboard.MustType(input.Space, input.ArrowRight, input.Space)
		p.click("#drawn")
	}
	p.until(groups, "[2]")
	p.click("#undo")
	p.until(groups, "[1]")
	p.click("#clear")
	p.until(groups, "[0]")
	p.click("#undo")
	p.until(groups, "[1]")
}

func TestAnOldVerdictGoesAsSoonAsTheGridChanges(t *testing.T) {
	p := open(t, "grid=8_1_6*3_5_7*4_9_2")
	p.shows("#verdict", "Magic")
	got := p.MustElement("#board input").MustEval(`() => {
		this.value = '7';
		this.dispatchEvent(new Event('input', { bubbles: true }));
		return document.querySelector('#verdict').textContent;
	}`).Str()
	if got != "" {
		t.Errorf("before any new answer, the verdict is %q", got)
	}
}

func TestPastesAsSpreadsheetsMakeThem(t *testing.T) {
	const table = `<html xmlns:x="urn:schemas-microsoft-com:office:excel"><body><table><!--StartFragment--><tr><td>99</td></tr><!--EndFragment--></table></body></html>`
	for name, c := range map[string]struct{ at, text, want string }{
		"Excel":                    {"1, column 1", "8\t\t6\r\n\t5\t\r\n\t\t\r\n", "8 . 6 . 5 . . . ."},
		"Excel, quoted cells":      {"1, column 1", "\"8\n\"\t1\t6\r\n3\t\"2,5\"\t7\r\n\t\t\r\n", "8 1 6 3 2.5 7 . . ."},
		"Excel, one cell":          {"2, column 2", "5\r\n", ". . . . 5 . . . 2"},
		"Excel, a column":          {"1, column 1", "\r\n3\r\n4\r\n", ". . . 3 . . 4 . 2"},
		"Excel, a corner":          {"1, column 1", "8\t1\r\n3\t5\r\n", "8 1 . 3 5 . . . 2"},
		"Excel, padded fractions":  {"1, column 1", " 2/3 \t 1/12\t1 1/2\r\n", "2/3 1/12 1 1/2 . . . . . 2"},
		"LibreOffice":              {"2, column 2", "8\t1\t6\n3\t5\t7\n4\t9\t2\n", "8 1 6 3 5 7 4 9 2"},
		"LibreOffice, commas":      {"1, column 1", "0,8\t0,1\t0,6\n0,3\t\t0,7\n0,4\t0,9\t\n", "0.8 0.1 0.6 0.3 . 0.7 0.4 0.9 ."},
		"Google Sheets":            {"1, column 1", "8\t\t6\r\n\t5\t\r\n4\t\t", "8 . 6 . 5 . 4 . ."},
		"Google Sheets, thousands": {"1, column 1", "8,000\t1,000\t6,000\n3,000\t5,000\t7,000\n4,000\t9,000\t12,000", "8000 1000 6000 3000 5000 7000 4000 9000 12000"},
		"Numbers":                  {"1, column 1", "−3\t\t1\n\t0\t\n−1\t\t3", "-3 . 1 . 0 . -1 . 3"},
		"Numbers, a row of commas": {"2, column 1", "2,5\t\t3,5", ". . . 2,5 . 3,5 . . 2"},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "grid=**__2")
			p.MustElement(`#board [aria-label="Row `+c.at+`"]`).MustEval(`(text, html) => {
				const clipboardData = new DataTransfer();
				clipboardData.setData('text/html', html);
				clipboardData.setData('text/plain', text);
				this.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
			}`, c.text, table)
			p.hasCells(c.want)
		})
	}
}

func TestTheBoardsNotesCanBeReadOnAPhone(t *testing.T) {
	for _, query := range []string{"grid=8_1_7*3_3_7*4_9_2&groups=1.1_1.2", "order=8&grid=1_1_3_4_5_6_7_8*9*10*11*12*13*14*15"} {
		p := open(t, query)
		p.MustSetViewport(375, 740, 1, true)
		p.shows("#board", "repeated")
		p.until("[...document.querySelectorAll('#board small, #board .margin')].every(e => parseFloat(getComputedStyle(e).fontSize) >= 12)", "true")
		p.click("#check")
		p.until("[...document.querySelectorAll('#board .cell:not(.captioned) .fault')].every(e => e.scrollWidth <= e.clientWidth)", "true")
		p.shows("#board", "repeated")
		p.until("document.documentElement.scrollWidth <= 375", "true")
	}
}
