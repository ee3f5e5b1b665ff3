stats-matches = Kazanılan maç: { $won }/{ $played }
stats-hands = Kazanılan el: { $won }/{ $played }
stats-finishes = Okey atarak bitiş: { $okey } · çiftten bitiş: { $pairs }
stats-streak = Galibiyet serisi: { $now } (en iyisi { $best })
stats-rating = Derece: { $rating }
stats-unrated = Derece: henüz yok. Başka bir oyuncuya karşı ilk maçınla başlar.

top-title = Sıralama
top-all-time = Tüm zamanlar
top-month = Bu ay
top-empty = Bu dönemde burada biten maç yok.
heading-won = Galibiyet
heading-matches = Maç
heading-rating = Derece

history-title = Son maçların
history-empty = Henüz biten bir maçın yok. Oynamak için: /okey başlat
history-place = { $place }. sıra
history-called-off = yarıda kaldı
history-pick = Yazbozunu görmek için bir numaraya dokun.
sheet-title = Yazboz
sheet-pick = Son ıstakaları görmek için bir ele dokun.
racks-title = { $hand }. elin son ıstakaları
key-all-matches = Tüm maçlar

ask-forget = Adın, ayarların ve istatistiklerin kalıcı olarak silinsin mi? Oturduğun masadan kalkarsın; başkalarının geçmişinde “Eski oyuncu” olarak görünürsün.
key-yes-forget = Evet, sil
forgotten = Adın, ayarların ve istatistiklerin silindi. Yeniden yazarsan sıfırdan başlarsın.
