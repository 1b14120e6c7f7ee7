package model

var IsBrokenBy = (*Space).isBrokenBy
