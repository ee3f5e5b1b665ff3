did-101-lay = { $tiles } indirdi
did-101-add = { $tiles } işledi
did-101-swap = { $tiles } verip okeyi aldı
