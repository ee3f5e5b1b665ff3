key-review = 🔍 Analiz
key-look-again = Yeniden bak
key-see-in-replay = O anı izle
key-retry = Yeniden dene
key-mistake = { $turn }. tur
key-mistake-drawing = { $turn }. tur, çekiş

review-title = { $hand }: analiz
review-not-yet = Analiz hazırlanıyor. Hazır olunca kendiliğinden gelecek.
review-no-moves = Bu elin hamleleri yeniden oynatılabilecek biçimde saklanmamış, bu yüzden analizi yok.
review-failed = Analiz hazırlanamadı. Bir saat sonra yeniden bak.
review-busy = Analiz bekleyen çok kişi var. Birkaç dakika sonra yeniden bak.
review-old-hand = Bu el oynandığında bot, yerine bilgisayarın oynadığı hamleleri kaydetmiyordu; onlar da senin sayıldı.
not-your-hand = Bir elin analizini yalnızca o eli oynayanlar görür; herkes kendininkini.
page-review-ready = Analizin hazır.

prospects = El boyunca puan beklentin
prospects-now = Bütün ıstakalara bakınca puan beklentin: { $points }
prospects-deal = Dağıtım
prospects-end = El sonu

retry-title = { $turn }. tur, yeniden
retry-rack = Istakan
retry-piles = O ana kadar atılanlar
retry-which-way = Yere ne indirirdin?
retry-which-tile = Hangi taşı atardın?
retry-which-move = Ne oynardın?
retry-lay-nothing = hiçbir şey indirmemek
retry-other-tiles = Diğer taşlar
retry-take-back = Geri topla
retry-move-draw = Taş çek
retry-move-take = Yandan al: { $tile }
retry-move-finish = Eli bitir
retry-move-show = Gösterge yap
retry-move-pass = Pas
retry-move-lay = Kalanını indir
retry-finishes = Eli bitirdin!
retry-best = Hakem bundan iyisini bilmiyor. Oyundaki hamlen { $before } puan kaybettirmişti.
retry-better = Daha iyi: bu hamle { $loss } puan kaybettirir, oyundaki { $before } kaybettirmişti. Hakeme göre daha da iyisi var.
retry-close = İyi hamle: hakemin seçtiğinden pek farkı yok. Oyundaki hamlen { $before } puan kaybettirmişti.
retry-same = Bu hamle de oyundaki gibi { $loss } puan kaybettirir.
retry-worse = Daha kötü: bu hamle { $loss } puan kaybettirir, oyundaki { $before } kaybettirmişti.
retry-counts-for-nothing = Bu bir alıştırma: sonucu değiştirmez, puanına işlemez. Hakem, zor seviyedeki bilgisayardır ve yanılabilir.

honour-luckiest = 🍀 En şanslı: { $names } ({ $luck })
honour-best = 🎯 Zor bilgisayara göre en iyi oynayan: { $names }

profile-reviews = Şans ve oyun
profile-luck = Analiz edilen { $hands } eldeki şansın: { $luck }. Bu kadar elde şans, yaklaşık %95 olasılıkla ±{ $allowed } aralığında kalır.
profile-loss = Zor bilgisayara göre el başına kaybın: { $now }.
profile-loss-lately = Zor bilgisayara göre el başına kaybın son { $hands } elde { $now }, öncesinde { $before }.
profile-loss-chart = El başına kaybın
