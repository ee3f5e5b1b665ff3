stats-matches = Kazanılan maç: { $won }/{ $played }
stats-hands = Kazanılan el: { $won }/{ $played }
stats-finishes = Okey atarak bitiş: { $okey } · çiftten bitiş: { $pairs }
stats-streak = Galibiyet serisi: { $now } (en iyisi { $best })
stats-rating = Reyting: { $rating }
stats-unrated = Reyting: henüz yok. Başka bir oyuncuya karşı ilk maçınla başlar.

top-title = Sıralama
top-all-time = Tüm zamanlar
top-month = Bu ay
top-empty = Bu dönemde burada biten maç yok.
heading-won = Galibiyet
heading-matches = Maç
heading-rating = Reyting

history-title = Son maçların
history-empty = Henüz biten bir maçın yok. Oynamak için: /okey başlat
history-place = { $place ->
    [1] Birinci
    [2] İkinci
    [3] Üçüncü
   *[other] Dördüncü
}
history-pick = Yazbozunu görmek için bir numaraya dokun.
sheet-title = Yazboz
sheet-pick = Elleri görmek için bir numaraya dokun.
racks-title = { $hand }. elde kimde ne vardı
key-all-matches = Tüm maçlar

ask-forget = Adın, ayarların, istatistiklerin ve bilgisayara karşı oyunların kalıcı olarak silinsin mi? Oturduğun masadan kalkarsın; başka kimse yoksa o maç biter. Başkalarıyla oynadığın maçlar kalır, orada “Eski oyuncu” görünürsün. Gönderilmiş mesajlar ve varsa bir sohbetteki yasağın da kalır.
key-yes-forget = Evet, sil
forgotten = Adın, ayarların ve istatistiklerin silindi. Yeniden yazarsan sıfırdan başlarsın.

game-classic = Düz okey
top-provisional = En az { $matches } reytingli maçı olmayanlar ya da { $days } gündür oynamayanlar:
history-uncounted = sayılmadı
history-score = { $score } puan
note-finished = bitti
note-lacking = { $lacking ->
    [0] eli tamamdı
    [one] teke kalmış
   *[other] { $lacking } taş eksik
}
proof-title = { $hand }. elin dağıtım mührü
proof-text = Dağıtımda gösterilen mühür bütün taşları önceden sabitledi. Bu botun kurulu olduğu bir bilgisayarda şu satır mührü doğrular ve eli yeniden dağıtır:
key-record = 📝 El kaydı
record-heading = { $parts ->
    [one] { $hand }. el. Bunu bir dosyaya kopyala; okey replay eli hamle hamle anlatır.
   *[other] { $hand }. el, { $part }/{ $parts }. parça. okey replay için parçaları sırayla tek dosyaya kopyala.
}
