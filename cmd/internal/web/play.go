package web

type playAnswer struct{}

func planPlay(form) (plan, error) { return plan{}, refuse("", "not yet") }
