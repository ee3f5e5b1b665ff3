command-daily = Günün eli: buradaki herkese aynı el
daily-name = Günün eli
daily-title = Günün eli · { $date }
daily-today = Bugün
daily-terms = Herkes aynı eli aynı bilgisayarlara karşı oynar. Tek hakkın var, süre işlemez. Taşlar gün bitince, { $time ->
    [midnight] gece yarısı
   *[other] saat { $time } olunca
} açılır ({ $zone }).
daily-over = Elini görmek istediğin oyuncunun numarasına dokun.
daily-nobody = Oynayan yok.
daily-heading-loss = Kayıp
daily-heading-score = Skor
daily-legend = Puan, rakiplerin ortalamasına attığın farktır. Eşitlikte kaybı az olan öne geçer. Kayıp, zor bilgisayara göre hamlelerinin sana kaç puana mal olduğudur.
daily-hard = 🤖 Zor bilgisayarın aynı yerden aldığı puan: { $points }.
daily-hard-name = Zor
daily-playing = ⏳ Hâlâ oynayanlar: { $names }
daily-unfinished = Yarım bırakanlar: { $names }
daily-streak = 🔥 üst üste { $days } gün
daily-your-streak = 🔥 Üst üste { $days } gün oynadın.
daily-summary = { $count ->
    [0] Herkese aynı el, herkese tek hak.
   *[other] { $count } kişi oynadı.
}
key-daily = Bugünün sonuçları
key-daily-play = Günün elini oyna
key-daily-results = Günün sonuçları
key-daily-parting = Yollar nerede ayrıldı?

daily-points = Rakiplerin ortalamasına göre puanın: { $points }
daily-no-points = El yarım kaldığı için puanı yok.
daily-opens-later = Kimse taşları önceden öğrenmesin diye ıstakalar, elin tekrarı, analizi ve mührü ancak gün bitince açılır.
daily-given-up = Günün elini bıraktın
daily-too-late = Gün bitti
daily-leave = Kalkarsan puan alamazsın, bugünün elini yeniden de oynayamazsın. Kalkmana gerek yok: başka masada oynasan bile bu el gün bitene kadar seni bekler.
daily-parked = Günün eli, gün bitene kadar bıraktığın gibi duruyor.
daily-shut = Henüz oynamayanlar olabileceği için günün eli gün bitene kadar kapalı.
daily-tried = Bugünün elinde tek hakkını kullandın. Yarın yenisi var.

daily-parting-title = Yollar nerede ayrıldı? · { $date }
daily-parting-turn = { $turn }. sıra · ayrım { $at }/{ $of }
daily-rack = Hepsinin önündeki ıstaka
daily-on-offer = Yandan alınabilen taş
daily-never-parted = Birbirinden farklı oynanan iki el yok.
