// Package engines has no code of its own. Each folder under it is one engine, and its tests
// show that the general engines need nothing but a model.
package engines
