package web

type makeAnswer struct{}

func planMake(form) (plan, error) { return plan{}, refuse("", "not yet") }
