package browser

import (
	"fmt"
	"strings"
	"testing"
)

var views = []string{"grid", "play", "make", "worksheet", "construct", "count", "downloads"}

func openOnAPhone(t *testing.T, query string) tab {
	t.Helper()
	p := open(t, query)
	p.MustSetViewport(360, 740, 1, false)
	return p
}

// hasOnScreen waits until an element that has some text lies wholly within the screen.
func (p tab) hasOnScreen(selector, text string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => {
		const { top, bottom, height } = e.getBoundingClientRect();
		return e.checkVisibility() && height > 0 && top >= 0 && bottom <= innerHeight;
	}).map(e => e.innerText)`, selector), text)
}

// hasNone waits until a script gives an empty list.
func (p tab) hasNone(script string) {
	p.t.Helper()
	p.until("`[${"+script+"}]`", "[]")
}

func TestEveryViewFitsAPhoneAndOpensOnItsJob(t *testing.T) {
	for _, view := range views {
		p := openOnAPhone(t, "order=6&view="+view)
		p.MustWaitStable()
		if view != "play" { // which scrolls down to its game
			p.hasOnScreen("nav a", "Downloads")
		}
		p.until("document.querySelector('.work').getBoundingClientRect().top < innerHeight * .55", "true")
		p.hasNone("['kind', 'draw', 'verify', 'engine', 'command'].filter(id => document.getElementById(id).checkVisibility())")
		p.click("#more summary")
		p.until("document.documentElement.scrollWidth <= innerWidth", "true")
		p.hasNone("[...document.querySelectorAll('input:not([hidden]), select, textarea, button')].filter(e => !e.ariaLabel && !e.labels.length && !e.matches('button:not(:empty)')).map(e => e.id)")
	}
}

func TestTheTabKeyNeverGoesBackUpAPhonesScreen(t *testing.T) {
	for _, view := range views {
		p := openOnAPhone(t, "view="+view)
		p.click("#more summary")
		p.MustWaitStable()
		p.hasNone(`[...document.querySelectorAll('a, button, input, select, textarea, summary, [tabindex]')]
			.filter(e => e.tabIndex >= 0 && e.checkVisibility() && !e.matches('.skip'))
			.filter((e, i, all) => i > 0 && e.getBoundingClientRect().bottom <= all[i - 1].getBoundingClientRect().top).map(e => e.outerHTML)`)
	}
}

func TestASettingInForceIsNamed(t *testing.T) {
	p := open(t, "view=count&order=4&kind=pandiagonal&sum=34&allow-repeats=1&groups=1.1_1.2")
	p.shows("#more summary", "Sum: 34 Kind: Pandiagonal Allow repeats 1 group")
	p.click("nav [data-view=construct]")
	p.shows("#unused", "Sum: 34; Allow repeats; 1 group")
	p.click("#clear-unused")
	p.click("nav [data-view=count]")
	p.until("`[${document.querySelector('#in-force').innerText.trim()}]`", "[Kind: Pandiagonal]")
}

func TestAConstructedSquareIsJudgedByItsOwnRules(t *testing.T) {
	p := open(t, "view=construct&sum=30&groups=1.1_1.2")
	p.click("#built-verdict a")
	p.shows("#verdict", "Magic, order 3, sum 15")
}

func TestAnErrorIsAlwaysOnTheScreen(t *testing.T) {
	p := openOnAPhone(t, "view=count&order=6&values=1..37")
	p.click("#start")
	p.hasOnScreen("#error", "out of reach")

	p = openOnAPhone(t, "view=count&sum=x")
	p.hasOnScreen("#sum ~ .error", "x")

	p = openOnAPhone(t, "view=count&values=nine")
	p.hasOnScreen("#values ~ .error", "nine")
	p.click("footer summary")
	p.MustEval("() => scrollTo(0, document.body.scrollHeight)")
	p.hasOnScreen("#pinned-error", "nine")
	p.click("#show-error")
	p.hasOnScreen("#values ~ .error", "nine")
	p.until("document.querySelector('#pinned-error').hidden", "true")
}

func TestACountOutlastsADoubleClickAndAnotherView(t *testing.T) {
	p := open(t, "view=count&order=4&values=1..90")
	p.MustElement("#start").MustDoubleClick()
	p.shows("#running", "Stop")
	p.click("nav [data-view=downloads]")
	p.shows("nav .working", "Count")
	p.fill("#values", "1..16")
	p.shows("#count-note", "The count was stopped")
	p.hasNone("[...document.querySelectorAll('nav .working')]")

	p = open(t, "view=count&order=4")
	p.MustEval("() => ['#start', 'nav [data-view=grid]'].forEach(selector => document.querySelector(selector).click())")
	p.shows("#count-note", "The count is ready")
	p.click("nav [data-view=count]")
	p.shows("#tally", "7,040")
}

// typeAndThen sets a field and runs a script in one turn, so that no answer can arrive between them.
func (p tab) typeAndThen(id, text, script string) string {
	return p.MustEval(fmt.Sprintf(`() => {
		Object.assign(document.getElementById(%q), { value: %q }).dispatchEvent(new Event('input', { bubbles: true }));
		return String(%s);
	}`, id, text, script)).Str()
}

func TestNoResultOutlastsItsSettings(t *testing.T) {
	for query, result := range map[string]string{
		"view=construct": "#built table", "view=construct&verified=1": "#verified.good", "view=count": "#list table",
		"view=count&counted=1": "#tally strong", "view=worksheet": "#sheets", "view=downloads": "#command:not(:empty)", "view=play": "#play-board input",
	} {
		p := open(t, query)
		isShown := fmt.Sprintf("document.querySelector(%q)?.closest('[hidden], [aria-busy=true]') === null", result)
		p.until(isShown, "true")
		if p.typeAndThen("order", "4", isShown) != "false" {
			t.Errorf("with %s, %s stays under a new size", query, result)
		}
	}
}

func TestPlayDoesNothingWhileASquareIsBuilt(t *testing.T) {
	p := open(t, "view=construct")
	p.shows("#move", "Step 9 of 9")
	p.typeAndThen("order", "5", "document.getElementById('play').click()")
	p.shows("#move", "Step 25 of 25")
}

func TestAConstructionsPictureHasItsArrows(t *testing.T) {
	p := open(t, "view=construct&order=5")
	p.shows("#move", "Step 25 of 25")
	if svg := p.download("[data-job=construct] [value=svg]"); !strings.Contains(svg, "marker-end") {
		t.Errorf("the download is %.300q", svg)
	}
	p.shows("#download-note", "square-5x5.svg")
}

func TestADownloadCanBeCancelledAndEndsWithItsSettings(t *testing.T) {
	const start = "document.getElementById('download').click()"
	p := open(t, "view=downloads&order=5&as=cnf")
	p.MustEval("() => { " + start + "; document.querySelector('#download-note button').click(); }")
	p.shows("#download-note", "The download was cancelled.")
	p.typeAndThen("order", "6", start+", document.getElementById('one-of-each').click()")
	p.shows("#download-note", "because the settings")
	p.fill("#order", "3")
	if got := p.download("#download"); !strings.Contains(got, "\np cnf ") {
		t.Errorf("the download is %.200q", got)
	}
	p.shows("#download-note", "problem-3x3.cnf")
}

func TestAFilesNameHasNoOrderFromAnotherView(t *testing.T) {
	p := open(t, "view=make&order=7&total=100")
	p.download("[data-job=make] [value=csv]")
	p.shows("#download-note", "Downloaded")
	if note := p.MustElement("#download-note").MustText(); strings.Contains(note, "7x7") {
		t.Errorf("the note is %q", note)
	}
}

func TestMarginNotesCanBeReadOnAPhone(t *testing.T) {
	p := openOnAPhone(t, "order=6&grid=1_2_3_4_5_6*1*2*3*4*5")
	p.shows("#board", "repeated")
	p.hasNone("[...document.querySelectorAll('#board small')].map(e => parseFloat(getComputedStyle(e).fontSize)).filter(size => size < 12)")
}
