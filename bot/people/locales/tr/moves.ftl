did-101-lay = { $tiles } indirdi
did-101-add = { $tiles } işledi
did-101-swap = { $tiles } verip okeyi aldı

tiles-held = { $count } taş
penalties-so-far = ⚠ Bu eldeki cezalar: { $paid }
key-lay-off-all = Hepsini işle
key-set-out = Bunları diz
web-101-do-open = Açabilirsin! Bekleyeceksen sağına bir taş at.

draw-first = Önce taş çek.
which-group = Bu taş birden çok pere uyuyor. Hangisini istiyorsan onun üstüne koy.
nothing-fits = Boştaki taşlarından hiçbiri işlenmiyor.
no-hints = Bu masada ipucu kapalı.
no-finish-lacking = Henüz bitmiyor: nasıl dizersen diz, perlere ya da yedi çifte { $lacking } taş eksik.
