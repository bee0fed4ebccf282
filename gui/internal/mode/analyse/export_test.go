package analyse

import ()

var Percent = percent
