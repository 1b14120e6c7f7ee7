// Package modelformula lets an engine state a bare model as a formula. Only package encode can make a formula, but
// it must not export a call that takes a model, since no other program can make one.
package modelformula

import "github.com/magicsquare/magicsquare/internal/model"

// New is set by package encode, and returns an *encode.Formula. The type cannot be named here, as that package imports this one.
// The formula has constraints and clauses, but no record of a problem to be decoded by.
var New func(m *model.Model, encoding string) (formula any, err error)
