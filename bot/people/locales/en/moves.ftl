did-101-lay = laid { $tiles }
did-101-add = laid off { $tiles }
did-101-swap = got an okey for { $tiles }
