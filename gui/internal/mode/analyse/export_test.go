package analyse

var Percent = percent
