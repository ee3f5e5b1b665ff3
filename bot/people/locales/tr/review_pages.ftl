key-review = 🔍 Analiz
key-look-again = Yeniden bak
key-see-in-replay = Tekrarda izle
key-retry = Yeniden dene
key-moment = { $number }. hamle
key-mistake = ⚠ { $turn }. sıran

review-title = { $hand }: analiz
review-not-yet = Analiz hazırlanıyor. Hazır olunca sana gelecek.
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

retry-title = { $turn }. sıran, yeniden
retry-rack = Istakan
retry-piles = O ana kadar atılanlar
retry-discard = Taş at
retry-lay = Bunları indir
retry-lay-nothing = Hiçbir şey indirme
retry-take-back = Geri topla
retry-move-draw = Taş çek
retry-move-take = Yandan al: { $tile }
retry-move-finish = Eli bitir
retry-move-show = Gösterge yap
retry-move-pass = Pas
retry-move-lay = Kalanını indir
retry-finishes = Eli bitirdin!
retry-best = Hakem bundan iyisini bilmiyor. Oyundaki hamlenin kaybı { $before } idi.
retry-better = Daha iyi: bunun kaybı { $loss }, oyundaki hamleninki { $before } idi. Hakeme göre daha da iyisi var.
retry-same = Bunun kaybı { $loss }; oyundaki hamleninkiyle aynı.
retry-worse = Daha kötü: bunun kaybı { $loss }, oyundaki hamleninki { $before } idi.
retry-counts-for-nothing = Bu bir alıştırma: hiçbir şeyi değiştirmez, hiçbir yere sayılmaz. Hakem, zor seviyedeki bilgisayardır ve yanılabilir.

honour-luckiest = 🍀 En şanslı: { $names } ({ $luck })
honour-best = 🎯 Zor bilgisayara göre en iyi oynayan: { $names }

profile-luck = Analiz edilen { $hands } eldeki şansın: { $luck }. Şans, yaklaşık 20 seferin 19'unda ±{ $allowed } içinde kalır.
profile-loss = Zor bilgisayara göre el başına kaybın: { $now }.
profile-loss-lately = Zor bilgisayara göre el başına kaybın son { $hands } elde { $now }, öncesinde { $before }.
profile-loss-chart = El başına kaybın
