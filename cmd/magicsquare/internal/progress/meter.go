package progress

import "io"

// A meter moves a bar as bytes pass.
type meter struct {
	bar         *Bar
	label       string
	done, total int64
}

func (m *meter) add(count int, err error) (int, error) {
	m.done += int64(count)
	m.bar.Set(m.label, min(m.done, m.total), m.total)
	return count, err
}

type meteredReader struct {
	meter
	from io.Reader
}

func (r *meteredReader) Read(p []byte) (int, error) { return r.add(r.from.Read(p)) }

type meteredWriter struct {
	meter
	to io.Writer
}

func (w *meteredWriter) Write(p []byte) (int, error) { return w.add(w.to.Write(p)) }

// Reader moves the bar as size bytes are read. A size of 0 is unknown.
func (b *Bar) Reader(r io.Reader, label string, size int64) io.Reader {
	return &meteredReader{meter{bar: b, label: label, total: size}, r}
}

// Writer moves the bar as about size bytes are written.
func (b *Bar) Writer(w io.Writer, label string, size int64) io.Writer {
	return &meteredWriter{meter{bar: b, label: label, total: size}, w}
}
