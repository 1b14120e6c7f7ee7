package browser

import (
	"net/url"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

const playedCells = "`[${[...document.querySelectorAll('#play-board input')].map(input => input.value || '.').join(' ')}]`"

// firstPuzzle has the solution 2 9 4 / 7 5 3 / 6 1 8.
const firstPuzzle = "[2 . 4 . . . . . 8]"

func (p tab) tapKey(label string) { p.MustElementR("#pad button", "^"+label+"$").MustTap() }

func TestAPuzzleIsPlayedByTouch(t *testing.T) {
	const unused = "`[${[...document.querySelectorAll('#pad button:not(.used)')].map(key => key.textContent)}]`"
	p := open(t, "view=play")
	p.MustSetViewport(375, 740, 1, true)
	p.until(playedCells, firstPuzzle)
	p.until(unused, "[1,3,5,6,7,9]")
	p.until("[...document.querySelectorAll('#play-board input')].every(input => input.inputMode === 'none')", "true")
	p.tapKey("9")
	p.tapKey("3")
	p.until(unused, "[1,5,6,7]")
	p.click("#play-check")
	p.shows("#play-verdict", "One of your numbers is wrong")
	p.hasNo("#play-board .wrong")
	p.click("#play-hint")
	p.shows("#play-verdict", "row 2, column 1 is wrong")
	p.MustElement("#play-erase").MustTap()
	p.until(unused, "[1,3,5,6,7]")
	for _, number := range []string{"7", "5", "3", "6", "1"} {
		p.tapKey(number)
	}
	p.shows("#play-verdict", "Solved")
	p.hasNo("#pad")
	p.click("#play-next.primary")
	p.shows("#play-number", "Puzzle 2 of 6")
	p.hasNo("#play-verdict")
}

func TestAPuzzleIsPlayedByKeyboardAndOutlastsAReload(t *testing.T) {
	p := open(t, "view=play&count=1")
	p.until(playedCells, firstPuzzle)
	p.click("#play-board input")
	p.typeKeys("5 9 7 ") // the first cell is a given
	p.until(playedCells, "[2 9 4 7 . . . . 8]")
	p.until("location.href", "entries=_9__7")
	p.MustReload().MustWaitLoad()
	p.until(playedCells, "[2 9 4 7 . . . . 8]")
	p.click("#play-hint")
	p.shows("#play-verdict", "Row ")
	p.until("document.querySelectorAll('#play-board .pointed').length", "1")
	p.click(`#play-board [aria-label="Row 2, column 2"]`)
	p.typeKeys("5 3 6 1")
	p.shows("#play-verdict", "That was the last of this set")
	p.Keyboard.MustType(input.Enter, input.Enter)
	p.shows("#play-number", "Puzzle 1 of 1, set 2")
	p.until("document.activeElement.matches('#play-board input:read-write')", "true")
}

func TestOtherSettingsGetNoneOfTheEntries(t *testing.T) {
	p := open(t, "view=play")
	p.click("#play-next")
	p.tapKey(`\d`)
	p.fill("#order", "4")
	p.shows("#play-total", "Sum 34")
	p.shows("#play-number", "Puzzle 1 of")
	p.until("[...document.querySelectorAll('#play-board input')].every(input => input.readOnly || !input.value)", "true")
}

func TestAnyNumbersAreTappedInDigitByDigit(t *testing.T) {
	p := open(t, "view=play&sums=300")
	p.shows("#play-total", "Sum 300")
	for _, key := range []string{"1", "0", "7", "Next cell", "−", "2"} {
		p.tapKey(key)
	}
	p.until("`[${[...document.querySelectorAll('#play-board input:read-write')].slice(0, 2).map(input => input.value)}]`", "[107,−2]")
}

func TestTheClassLinkHasThePuzzlesAndNoEntries(t *testing.T) {
	p := open(t, "view=play&order=4&difficulty=medium&seed=7&grid=1_2&title=Mine")
	p.shows("#play-number", "Puzzle 1")
	first := p.MustEval("() => " + playedCells).Str()
	p.click("#play-next")
	p.click("#play-hint")
	p.shows("#play-verdict", "Hint")
	p.click("#share")
	p.shows("#share-note", "none of your numbers")
	link, err := url.Parse(p.MustElement("#class-link").MustText())
	if want := "view=play&order=4&difficulty=medium&seed=7"; err != nil || link.RawQuery != want {
		t.Fatalf("the link is %v, and not %s", link, want)
	}
	open(t, link.RawQuery).until(playedCells, first)
}

func TestThePadIsOnASmallPhonesFirstScreenAndMendsMistakes(t *testing.T) {
	p := open(t, "view=play")
	p.MustSetViewport(375, 667, 1, true)
	p.MustReload().MustWaitLoad()
	p.until(playedCells, firstPuzzle)
	p.until("['play-board', 'pad', 'play-check'].map(id => document.getElementById(id).getBoundingClientRect()).every(box => box.top >= 0 && box.bottom <= innerHeight + 1)", "true")
	p.tapKey("7")
	p.shows("#pad .used", "7")
	p.tapKey("7")
	p.until(playedCells, "[2 . 4 7 . . . . 8]")
	p.MustElement("#play-erase").MustTap()
	p.until(playedCells, firstPuzzle)
}

func TestADigitReachesTheChosenCellFromAButton(t *testing.T) {
	p := open(t, "view=play")
	p.until(playedCells, firstPuzzle)
	p.click("#play-again")
	p.typeKeys("9")
	p.until(playedCells, "[2 9 4 . . . . . 8]")
}

func TestPlayHasTheWorksheetsNotesAndNeverHidesItsRules(t *testing.T) {
	p := open(t, "view=play&difficulty=hard&instructions=Bonne+chance")
	p.shows("#play-note", "no harder than medium")
	p.shows("#play-told", "Bonne chance")
	p.shows("#play-rules", "from 1 to 9")
	p.shows("#in-force", "Bonne chance")
}

func TestABirthdayNeedsARealDateWithItsCentury(t *testing.T) {
	open(t, "view=make&date=0015-03-07").shows("#date-error", "all four digits")
	p := open(t, "view=make")
	p.MustElement("#date").MustFocus()
	p.typeKeys("02302015")
	p.click("#total")
	p.shows("#date-error", "no such day")
}
