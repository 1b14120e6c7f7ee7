// Package web is the page of magicsquare serve. Its script posts the page's state to a job, which
// fills in a task from it, as a command does from its flags, and replies with the result as JSON or a download.
//
// # Routes
//
// GET / is the page, and GET /static/FILE has its scripts and styles. POST /api/JOB does a job, and
// POST /api/JOB/command returns the command that would do the same. The body is a form, with the
// same keys as the page's address.
//
// The reply is a download, or else lines of JSON. Long work reports its "progress" in those, and the last
// line is the answer or has an "error". The files that end in .d.ts have the type of every answer.
//
// These keys state the problem:
//
//   - order, or in its place figure.
//   - kind, and any further kinds in also.
//   - values, sum, product, multiply and allow-repeats, which mean what the flags do. A switch is on if it is not empty.
//   - grid, with * between its rows and _ between its cells. A figure has all its cells in one row. The jobs
//     count, list, export, puzzle and play take the grid for givens only with keep.
//   - groups, with * between the groups and _ between their cells, each of which is written as ROW.COL.
//
// The jobs have these further keys:
//
//   - check judges the grid. For a figure, its answer has the total of each line.
//   - solve completes the grid, and did may ask for "steps" or a "hint". A step that finds an unknown has the
//     cell -1, and "changes" for the cells that hold that unknown.
//   - save returns the grid as a download, in a format. With path, a picture joins the values in order.
//   - layout returns the places and names of a figure's cells and lines.
//   - construct builds a square by a method, and with a format it is a download. verify has gophersat check that square.
//   - count counts, and by asks for a table. estimate goes by the order and the kind alone.
//   - list returns one page of the squares or, with a format, a download of up to limit. It takes up-to-symmetry.
//     A download that is cut short has the header Has-More-Squares.
//   - export writes a formula, and takes format, encoding, cubes and up-to-symmetry.
//   - puzzle takes count, difficulty, seed, sums and format, and for a worksheet title, instructions, per-page and
//     no-key. With preview, it returns the worksheet as its "style" and "body", with any "notes".
//   - play returns the puzzles that puzzle would make. With solution, told, cells and help, it marks a move instead.
//   - make takes a date or a total. With a format, the square is a download.
//   - open takes a file as its body, so its form goes in the address. With paste, the body is pasted text. Then
//     order and cell, from 0 in reading order, say where the cursor is, and filled says that the grid is not empty.
//     The answer has "squares" to replace the grid, a "block" of cells that begins at the cursor, or text to be "typed" there.
//
// # Queues
//
// Each sort of work has a queue of its own, so that none holds up typing:
//
//	Work                                      At once  Time
//	Checking, and constructing to order 30    8        10 seconds
//	Opening a file                            1        10 seconds
//	Solving, listing, puzzles and formulas    4        30 seconds
//	gophersat's cross-check                   1        30 seconds
//	Counts and estimates                      3        10 minutes
//	Counts with repeats, from order 5         1        10 minutes
//
// An estimate gives the interval that it has after 2 minutes. A request waits for up to a minute, among up to 100,
// and is then refused. Work stops when its tab closes, or asks for something else. The limits on the size of a
// request are in limits.go.
//
// The page that is one file has the same time limits, and no queues. It has the same scripts too, but for transport.js.
// A busy Go program hears nothing in a browser, so each request there has a Worker, which the page ends to stop it.
//
// # What the server refuses
//
//   - It refuses a Host other than its own addresses, localhost and the names in its [Options]. On an address that is
//     not loopback, the machine's name will do too.
//   - It refuses work that another origin asks for. Only a POST does any work.
//   - It reads no path that a request names, so @FILE and bfile:FILE are not available.
//
// Its content security policy allows only its own scripts and styles, and no framing.
//
// # Adding a job
//
//  1. Write a function from the form to a plan, which is its queue, its work and the command that does the same.
//  2. Name it in jobNamed. Add the type of its answer to the interface answer, and to answers.d.ts.
//  3. Add it to TestThePagesCommandsDoWhatThePageDoes, in cmd/magicsquare.
//
// # Adding a view
//
//  1. Write a template under views. Include it in page.html, and give it a link there.
//  2. Write a script of the same name under static, which exports show and leave. Add it to the views in app.js.
//  3. Give each field a name. It is then kept in the address, and shows the errors that name it.
//  4. Give a direct child of the view's section the class "basic" to put it beside Size and Numbers, or the class "more"
//     to put it under More options.
//  5. Run work in attempt, which places its error, and hide an outdated result with setBusy.
//  6. To draw a figure, wait for its layout as layout.js says, and use Board or pictureOf.
//
// The scripts have no build step. Check them with .ci/js-check, which needs Node.js 18.18 or later. The command
// "go test -C testdata/browser ." drives the page in the chromium on the path, or in the one that CHROMIUM names.
// With "-form file", it drives the page that is one file.
package web
