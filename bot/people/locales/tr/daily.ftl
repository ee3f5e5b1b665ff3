command-daily = Günün eli: buradaki herkese aynı el
daily-name = Günün eli
daily-title = Günün eli · { $date }
daily-today = Bugün
daily-terms = Herkes aynı eli, aynı yerden, aynı bilgisayarlara karşı oynar. Tek hakkın var, süre işlemez. Gün bitince taşlar açılır: { $until }.
daily-midnight = gece yarısı ({ $zone })
daily-over = Bu gün bitti. Elini görmek için bir oyuncuya dokun.
daily-nobody = Oynayan yok.
daily-heading-loss = Kayıp
daily-legend = Puan, rakiplerin ortalamasına göre kazancındır. Eşitlikte kaybı az olan öne geçer. Kayıp, zor bilgisayara göre seçimlerinin sana kaybettirdiğidir.
daily-hard = 🤖 Zor bilgisayarın aynı yerden aldığı puan: { $points }.
daily-hard-name = Zor
daily-playing = oynuyor
daily-unfinished = yarım kaldı
daily-streak = 🔥 üst üste { $days } gün
daily-your-streak = 🔥 Serin: { $days } gün.
daily-summary = { $count ->
    [0] Günün eli: ilk tamamlayan sen ol.
   *[other] Günün eli: { $count } kişi oynadı.
}
key-daily = Bugünün sonuçları
key-daily-results = Günün sonuçları
key-daily-parting = Yollar nerede ayrıldı?

daily-points = Günün elinde puanın: { $points }
daily-no-points = El yarım kaldığı için puanı yok.
daily-opens-later = Bu eli daha oynayacaklar olabilir. Istakalar, elin tekrarı, incelemesi ve kanıtı gün bitince açılır.
daily-given-up = Günün elini bıraktın
daily-too-late = Gün bitti
daily-leave = Bugünün elini yeniden oynayamazsın; puan alamazsın, serine de sayılmaz. Kalkmazsan, başka masada oynasan bile gün bitene kadar seni bekler.
daily-parked = Günün eli, gün bitene kadar bıraktığın gibi duruyor.
daily-shut = Daha oynayacaklar olabileceği için günün eli gün bitene kadar kapalı.
daily-tried = Bugünün elinde tek hakkını kullandın. Yarın yenisi var.

daily-parting-title = Yollar nerede ayrıldı? · { $date }
daily-parting-turn = { $turn }. sıra · ayrım { $at }/{ $of }
daily-rack = Hepsinin önündeki ıstaka
daily-on-offer = Yandan alınabilen taş
daily-never-parted = Birbirinden farklı oynanan iki el yok.
