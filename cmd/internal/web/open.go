package web

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/internal/textin"
)

// maxOpened is how many of a file's squares are offered.
const maxOpened = 200

type openAnswer struct {
	Squares []openedSquare `json:"squares"`
	Notes   []string       `json:"notes,omitempty"`
}

type openedSquare struct {
	Place string     `json:"place"`
	Rows  [][]string `json:"rows"`
}

// planOpen reads a file that was sent, or some pasted text.
func planOpen(f form) (plan, error) {
	return plan{"", opening, func(ctx context.Context, r *reply) error {
		file, err := unpacked(f.file)
		if err != nil {
			return refuse("file", err.Error())
		}
		// Letters and words are blanks in a puzzle, and labels elsewhere. So it is a puzzle only if it is nothing else, or has zeros for blanks.
		whole, err := open(ctx, file, read.Reader{Exact: true}, false)
		withBlanks, notPuzzles := open(ctx, file, request.AnswerReader(nil, f.isOn("allow-repeats")), true)
		switch {
		case notPuzzles == nil && (err != nil || len(withBlanks.Squares) == len(whole.Squares)):
			return send(r, withBlanks)
		case err == nil:
			return send(r, whole)
		case len(withBlanks.Squares) > 0:
			withBlanks.Notes = append(withBlanks.Notes, "The rest could not be read. "+sentence(withPlace(notPuzzles)))
			return send(r, withBlanks)
		default:
			return cmp.Or(ctx.Err(), refuse("file", withPlace(notPuzzles)))
		}
	}}, nil
}

// unpacked holds an archive to the page's limit, which is far below the reader's.
func unpacked(file []byte) ([]byte, error) {
	tooLarge := fmt.Errorf("it unpacks to more than the page's limit of %d MiB", maxUnpacked>>20)
	text, err := textin.Gunzip(bytes.NewReader(file))
	if err == nil {
		file, err = io.ReadAll(io.LimitReader(text, maxUnpacked+1))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("it cannot be unpacked: %w", err)
	case len(file) > maxUnpacked:
		return nil, tooLarge
	case bytes.HasPrefix(file, []byte("\x1f\x8b")):
		return nil, errors.New("it is compressed twice")
	}
	if book, err := zip.NewReader(bytes.NewReader(file), int64(len(file))); err == nil {
		size := uint64(0)
		for _, part := range book.File {
			if size += min(part.UncompressedSize64, maxUnpacked+1); size > maxUnpacked {
				return nil, tooLarge
			}
		}
	}
	return file, nil
}

func open(ctx context.Context, file []byte, reader read.Reader, withBlanks bool) (answer openAnswer, _ error) {
	reader.Warn = func(w read.Warning) {
		if len(answer.Notes) < 5 {
			answer.Notes = append(answer.Notes, sentence(withPlace((*read.Error)(&w))))
		}
	}
	puzzles := reader.Puzzles(bytes.NewReader(file))
	if !withBlanks {
		puzzles = asPuzzles(reader.Squares(bytes.NewReader(file)))
	}
	for p, err := range puzzles {
		switch err = cmp.Or(err, ctx.Err()); {
		case err != nil:
			return answer, err
		case p.Order > maxOrder:
			return answer, &read.Error{Line: p.Line, Cell: p.Cell, Reason: fmt.Sprintf("this square has order %d, and the grid goes up to %d", p.Order, maxOrder)}
		case len(answer.Squares) == maxOpened:
			answer.Notes = append(answer.Notes, fmt.Sprintf("Only the first %d squares are offered.", maxOpened))
			return answer, nil
		}
		answer.Squares = append(answer.Squares, openedSquare{cmp.Or(p.Cell, "line "+strconv.Itoa(p.Line)), rowsOf(p)})
	}
	return answer, nil
}

func asPuzzles(squares iter.Seq2[read.Entry, error]) iter.Seq2[read.Puzzle, error] {
	return func(yield func(read.Puzzle, error) bool) {
		for entry, err := range squares {
			p := read.Puzzle{Line: entry.Line, Cell: entry.Cell, Order: entry.Square.Order(), Exact: entry.Exact}
			for i := 0; i < p.Order*p.Order && p.Order <= maxOrder; i++ {
				p.Givens = append(p.Givens, magicsquare.Given{Cell: magicsquare.Cell{Row: i / p.Order, Col: i % p.Order}, Value: entry.Square.At(i/p.Order, i%p.Order)})
			}
			if p.Exact != nil {
				p.Order = len(p.Exact.Rows)
			}
			if !yield(p, err) {
				return
			}
		}
	}
}

func rowsOf(p read.Puzzle) [][]string {
	rows := make([][]string, p.Order)
	for r := range rows {
		rows[r] = make([]string, p.Order)
		for c := 0; c < p.Order && p.Exact != nil; c++ {
			if number := p.Exact.Rows[r][c]; number != nil {
				rows[r][c] = present.SpellExact(number, p.Exact.Notation)
			}
		}
	}
	for _, g := range p.Givens {
		rows[g.Row][g.Col] = strconv.FormatInt(g.Value, 10)
	}
	return rows
}

func withPlace(err error) string {
	switch bad, ok := errors.AsType[*read.Error](err); {
	case !ok || bad.Line == 0 && bad.Cell == "":
		return err.Error()
	default:
		return fmt.Sprintf("at %s, %s", cmp.Or(bad.Cell, fmt.Sprint("line ", bad.Line)), bad.Reason)
	}
}

func withoutPlace(err error) string {
	if bad, ok := errors.AsType[*read.Error](err); ok {
		return bad.Reason
	}
	return err.Error()
}
