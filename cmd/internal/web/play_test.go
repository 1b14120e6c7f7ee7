package web

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"
)

func played(t *testing.T, form string) playAnswer {
	t.Helper()
	var answer playAnswer
	reply := postTo("play", form)
	if err := json.Unmarshal(reply.Body.Bytes(), &answer); err != nil || reply.Code != 200 {
		t.Fatalf("%s: got %s", form, reply.Body)
	}
	return answer
}

func (p playedPuzzle) move(cells []string, help string) string {
	form := url.Values{"solution": {strings.Join(p.Solution, "_")}, "told": {p.Total}, "cells": {strings.Join(cells, "_")}, "help": {help}}
	if p.Values != "" {
		form.Set("values", p.Values)
	}
	return "&" + form.Encode()
}

var playedSettings = []string{
	"", "difficulty=hard&seed=5", "order=4&difficulty=medium", "order=4&kind=pandiagonal&difficulty=hard", "order=5&count=1",
	"sums=30", "sums=15, 30, 45", "sums=30..90", "sums=7.5", "values=0.1..2.5&sums=1..5", "sums=30..90&difficulty=hard", "values=1..12", "values=-4..4", "values=1/12..3/4", "values=0.1..0.9", "values=½,1,1½,2,2½,3,3½,4,4½",
	"multiply=1", "multiply=1&product=216", "values=1..5&allow-repeats=1", "keep=1&grid=8&count=1", "order=4&groups=1.1_1.2_2.1_2.2",
}

func TestPlayHasTheWorksheetsPuzzlesAndHintsFinishThem(t *testing.T) {
	for _, settings := range playedSettings {
		settings += "&count=2"
		set, printed := played(t, settings), slices.Collect(strings.Lines(postTo("puzzle", settings+"&format=json").Body.String()))
		if len(set.Puzzles) == 0 || set.Rules == "" {
			t.Fatalf("%s: got %v", settings, set)
		}
		var clues [][]string
		for _, p := range set.Puzzles {
			cells := slices.Clone(p.Clues)
			for clues = append(clues, p.Clues); slices.Contains(cells, ""); {
				m := played(t, settings+p.move(cells, "hint")).Marking
				if m.Hint == nil || cells[m.Hint.Cell] != "" || m.Hint.Value != p.Solution[m.Hint.Cell] || !strings.Contains(m.Remarks[1], ": ") {
					t.Fatalf("%s: the hint for %q is %+v", settings, cells, m)
				}
				if p.Numbers != nil && !slices.Contains(m.Unused, m.Hint.Value) {
					t.Errorf("%s: %s is not among %q", settings, m.Hint.Value, m.Unused)
				}
				cells[m.Hint.Cell] = m.Hint.Value
			}
			if m := played(t, settings+p.move(cells, "none")).Marking; m.State != "solved" || !m.Margins.Rows[0].Holds {
				t.Errorf("%s: %q is marked %+v", settings, cells, m)
			}
		}
		if want := cluesIn(t, printed); meaningOf(clues) != meaningOf(want) {
			t.Errorf("%s: play has %q, and the worksheet has %q", settings, clues, want)
		}
	}
}

// cluesIn returns the cells of each puzzle in a download of JSON.
func cluesIn(t *testing.T, lines []string) (all [][]string) {
	t.Helper()
	for _, line := range lines {
		var rows [][]json.RawMessage
		if strings.HasPrefix(line, "{") { // it has a sum beside it
			line = line[strings.Index(line, "[[") : strings.Index(line, "]]")+2]
		}
		if err := json.Unmarshal([]byte(line), &rows); err != nil {
			t.Fatal(line, err)
		}
		var cells []string
		for _, cell := range slices.Concat(rows...) {
			cells = append(cells, strings.TrimPrefix(strings.Trim(string(cell), `"`), "null"))
		}
		all = append(all, cells)
	}
	return all
}

func TestAMoveIsMarkedWithoutGivingTheAnswer(t *testing.T) {
	const puzzle = "solution=8_1_6_3_5_7_4_9_2&told=15&"
	for _, c := range [][3]string{
		{"cells=8_1_7______", `{"marking":{"unused":["2","3","4","5","6","9"]}}`},
		{"cells=8_1_6.0_3/_____", `"unused":["2","3","4","5","7","9"]}`},
		{"cells=8_1_6______&help=check", `"headline":"Right so far.","remarks":["You have 6 cells to go."]`},
		{"cells=8_1_7______&help=check", `"remarks":["One of your numbers is wrong."],"margins":{"rows":[{"total":"16","fault":"wrong"}`, `"hint"`},
		{"cells=8_1_7______&help=hint", `"hint":{"cell":2,"value":""}`},
		{"cells=8_1_6_3_5_7_4_2_9", `"state":"wrong","headline":"Not right yet.","remarks":["2 of your numbers are wrong."]`, "short"},
		{"cells=8_1_6_3_5_7_4_9_2&help=hint", `"state":"solved"`},
		{"cells=8_x_______&help=check", `"field":"cells","message":"At row 1, column 2,`},
		{"cells=8", "has 9 cells, and not 1"},
		{"cells=________&values=2..10", `"error"`},
		{"cells=________&kind=pandiagonal", "does not keep the rules"},
		{"cells=________&help=all", `"field":"help"`},
	} {
		got := postTo("play", puzzle+c[0]).Body.String()
		if !strings.Contains(got, c[1]) || c[2] != "" && strings.Contains(got, c[2]) {
			t.Errorf("%s: got %s, want %s without %q", c[0], got, c[1], c[2])
		}
	}
}
