package format

import (
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// lookahead holds a row of the largest order.
const lookahead = 128 << 10

// ErrBinary is for a file that is not text.
var ErrBinary = &table.Fault{Reason: "this is a binary file, not text or an .xlsx workbook: save it as CSV or .xlsx"}

// A source is a window on the text, in which each character that can spell a
// number or a separator has become its ASCII form.
type source struct {
	reader io.Reader
	buffer []byte
	// buffer[next:ready] is in plain form, and buffer[ready:filled] is part of a character.
	next, ready, filled int
	err                 error // io.EOF once all is read
	line                int
	// lineStart is where the line would begin if each character were one byte.
	lineStart int
}

// PlainText gives a short text the form that a source would.
func PlainText(text string) string {
	s := source{buffer: []byte(width.Fold.String(text)), err: io.EOF}
	s.filled = len(s.buffer)
	s.simplify()
	return strings.TrimSpace(string(s.buffer[:s.ready]))
}

// ahead returns the unread text: all of it, or at least lookahead bytes.
func (s *source) ahead() []byte {
	for s.ready-s.next < lookahead && s.err == nil {
		s.fill()
	}
	return s.buffer[s.next:s.ready]
}

func (s *source) fill() {
	if len(s.buffer)-s.filled < lookahead {
		copy(s.buffer, s.buffer[s.next:s.filled])
		s.next, s.ready, s.filled, s.lineStart = 0, s.ready-s.next, s.filled-s.next, s.lineStart-s.next
	}
	count, err := io.ReadAtLeast(s.reader, s.buffer[s.filled:], 1)
	if bytes.IndexByte(s.buffer[s.filled:s.filled+count], 0) >= 0 {
		count, err = 0, ErrBinary
	}
	s.filled, s.err = s.filled+count, err
	s.simplify()
}

// simplify works in place, since no character grows.
func (s *source) simplify() {
	text := s.buffer[:s.filled]
	from := s.ready
	// ASCII stays as it is, and is passed over 32 bytes at a time.
	for ; from+32 <= len(text); from += 32 {
		le, block := binary.LittleEndian, text[from:from+32]
		if (le.Uint64(block)|le.Uint64(block[8:])|le.Uint64(block[16:])|le.Uint64(block[24:]))&0x8080808080808080 != 0 {
			break
		}
	}
	to := from
	for from < len(text) && (s.err != nil || utf8.FullRune(text[from:])) {
		r, size := utf8.DecodeRune(text[from:])
		if r == utf8.RuneError && size == 1 {
			r = rune(text[from]) // as in Windows-1252, near enough for separators
		}
		if plain := plainForm(r); plain < 0 {
			to += copy(text[to:], text[from:from+size])
		} else if plain > 0 {
			text[to] = byte(plain)
			to++
		}
		from += size
	}
	s.ready, s.filled = to, to+copy(text[to:], text[from:])
}

// plainForm returns the ASCII character that r stands for, 0 if it is
// invisible, or -1 if it is neither.
func plainForm(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r == '\u2028', r == '\u2029':
		return '\n'
	case unicode.IsDigit(r):
		// Every script has its digits together, from 0.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return 0
	case r == '−', r == '¯', r == 0x96, unicode.Is(unicode.Pd, r):
		return '-'
	case strings.ContainsRune("│┃║┆┊¦⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠", r):
		return '|'
	case '─' <= r && r <= '╿':
		return '='
	case strings.ContainsRune("“”„«»", r):
		return '"'
	case r == '‘', r == '’', r == '٬':
		return '\''
	case r == '⁄', r == '∕':
		return '/'
	case r == '、', r == '،':
		return ','
	case r == '؛':
		return ';'
	case strings.ContainsRune("·٫□☐◻⬜", r):
		return '.'
	default:
		return -1
	}
}

func (s *source) position() table.Position {
	return table.Position{Line: s.line, Column: s.next - s.lineStart + 1}
}

// after returns the position just past some text of one line.
func after(at table.Position, text []byte) table.Position {
	at.Column += utf8.RuneCount(text)
	return at
}

// skip passes over text that has no line end in it.
func (s *source) skip(text []byte) {
	s.next += len(text)
	s.lineStart += len(text) - utf8.RuneCount(text)
}

// skipLines passes over so many bytes of any text.
func (s *source) skipLines(length int) {
	for length > 0 {
		line := firstLine(s.ahead()[:length])
		if s.skip(line); len(line) < length {
			length -= s.skipLineEnd()
		}
		length -= len(line)
	}
}

// skipLineEnd passes over an LF, a CR or both, if the text has not ended. It returns their length.
func (s *source) skipLineEnd() int {
	text := s.ahead()
	length := min(len(text), 1)
	if len(text) > 1 && text[0] == '\r' && text[1] == '\n' {
		length = 2
	}
	s.next += length
	s.line, s.lineStart = s.line+1, s.next
	return length
}

// firstLine returns the text up to its first line end.
func firstLine(text []byte) []byte {
	for i, c := range text {
		if c == '\n' || c == '\r' {
			return text[:i]
		}
	}
	return text
}

// restOfLine returns the text up to the line's end, or as much as is in view.
func (s *source) restOfLine() []byte { return firstLine(s.ahead()) }

// skipLine passes over the rest of the line, and its end.
func (s *source) skipLine() {
	for rest := s.restOfLine(); len(rest) > 0; rest = s.restOfLine() {
		s.skip(rest)
	}
	s.skipLineEnd()
}

// near keeps a pattern from running on through the text.
func near(text []byte) []byte { return text[:min(len(text), 256)] }
