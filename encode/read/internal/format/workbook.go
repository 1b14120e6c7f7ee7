package format

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"path"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// The limits of a workbook. They are checked before excelize takes it into memory.
const (
	maxWorkbookBytes = 100_000_000
	maxXMLDepth      = 100
	// maxSheetCells counts each row from column A to its last cell, since excelize keeps them all.
	maxSheetCells = 4_000_000
	// bytesPerCell is the peak, as measured at order 1,000.
	bytesPerCell = 850
)

var errTooLarge = &table.Fault{Reason: "the workbook unpacks to over 100 MB, which is past the limit: save it as CSV"}

// otherArchives says what a file is, by the name of a part in it.
var otherArchives = map[string]string{
	"content.xml":       "an OpenDocument file, such as .ods",
	"xl/workbook.bin":   "a binary workbook, .xlsb",
	"word/document.xml": "a Word document",
}

func damaged(err error) error {
	return &table.Fault{Reason: fmt.Sprintf("this is not an .xlsx workbook, or it is damaged (%.200v): save it as CSV or .xlsx", err)}
}

// OpenWorkbook reads an .xlsx file. The caller must close it.
func OpenWorkbook(file io.Reader) (*excelize.File, error) {
	packed, err := io.ReadAll(io.LimitReader(file, maxWorkbookBytes+1))
	if err != nil {
		return nil, err
	}
	if err := checkArchive(packed); err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(packed), excelize.Options{RawCellValue: true, UnzipXMLSizeLimit: maxWorkbookBytes})
	if err != nil {
		return nil, damaged(err)
	}
	return book, nil
}

func checkArchive(packed []byte) error {
	if len(packed) > maxWorkbookBytes {
		return errTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return damaged(err)
	}
	size := uint64(0)
	for _, part := range archive.File {
		if what, isOther := otherArchives[part.Name]; isOther {
			return &table.Fault{Reason: "this is " + what + ": open it, and save its table as .xlsx or CSV"}
		}
		// Package zip refuses to unpack more than a part says that it holds.
		if size += min(part.UncompressedSize64, maxWorkbookBytes+1); size > maxWorkbookBytes {
			return errTooLarge
		}
		if slices.Contains([]string{".xml", ".rels"}, path.Ext(part.Name)) && path.Dir(part.Name) != "customXml" {
			if err := checkPart(part); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkPart holds some XML to the limits. It also finds where that is cut off, which excelize would pass over.
func checkPart(part *zip.File) error {
	text, err := part.Open()
	if err != nil {
		return damaged(err)
	}
	defer func() { _ = text.Close() }()
	depth, cellsAbove, cellsInRow := 0, 0, 0
	for decoder := xml.NewDecoder(text); ; {
		token, err := decoder.RawToken()
		switch element := token.(type) {
		case xml.EndElement:
			depth--
		case xml.StartElement:
			if depth++; element.Name.Local == "row" {
				cellsAbove, cellsInRow = cellsAbove+cellsInRow+1, 0
			} else if element.Name.Local == "c" {
				cellsInRow = max(cellsInRow+1, columnOfCell(element))
			}
		}
		switch {
		case depth > maxXMLDepth:
			return &table.Fault{Reason: "the workbook's XML nests past the limit of 100"}
		case cellsAbove+cellsInRow > maxSheetCells:
			return &table.Fault{Reason: "a sheet is past the limit of 4,000,000 cells, counting each row from column A: save it as CSV"}
		case errors.Is(err, io.EOF) && depth == 0:
			return table.Reserve(table.Position{}, bytesPerCell*(cellsAbove+cellsInRow))
		case err != nil:
			return damaged(err)
		}
	}
}

func columnOfCell(cell xml.StartElement) (column int) {
	if i := slices.IndexFunc(cell.Attr, func(a xml.Attr) bool { return a.Name.Local == "r" }); i >= 0 {
		column, _, _ = excelize.CellNameToCoordinates(cell.Attr[i].Value)
	}
	return column
}

// SheetRows yields the rows of one sheet, if it has any number or blank. A fault is the last of them.
func SheetRows(file *table.File, book *excelize.File, name string) iter.Seq[*table.Row] {
	return func(yield func(*table.Row) bool) {
		p := &Parser{File: file, yield: yield, gap: table.Boundary}
		cells, err := sheet{file, book, name, map[int]bool{}}.cells()
		isCell := func(f table.Field) bool {
			return f.Numerals() > 0 || f.Kind == table.Failed || file.IsPuzzle && f.Kind < table.Empty
		}
		switch {
		case err != nil:
			p.fail(damaged(err))
		case !slices.ContainsFunc(cells, isCell):
		case file.IsPuzzle:
			p.sheetPuzzles(cells)
		default:
			p.sheetSquares(cells)
		}
	}
}
