stats-matches = Kazanılan maç: { $won }/{ $played }
stats-hands = Kazanılan el: { $won }/{ $played }
stats-finishes = Okey atarak bitiş: { $okey } · çiftten bitiş: { $pairs }
stats-streak = Galibiyet serisi: { $now } (en iyisi { $best })
stats-rating = Reyting: { $rating }
stats-unrated = Reyting: henüz yok. Başka bir oyuncuya karşı oynanan ilk reytingli maçla başlar.

top-title = Sıralama
top-all-time = Tüm zamanlar
top-month = Bu ay
top-empty = Burada bu oyunun sıralamaya giren maçı henüz yok. İptal edilen maçlar ve bütün üyelerin onaylamadığı misafirli maçlar sayılmaz.
heading-won = Galibiyet
heading-matches = Maç
heading-rating = Reyting

history-title = Son maçların
history-empty = Henüz biten bir maçın yok.
history-place = { $place ->
    [1] Birinci
    [2] İkinci
    [3] Üçüncü
   *[other] Dördüncü
}
history-pick = Sonuçlarını görmek için bir numaraya dokun.
sheet-title = Yazboz
sheet-pick = Elleri görmek için bir numaraya dokun.
racks-title = { $hand }: kimde ne vardı
key-all-matches = Tüm maçlar

ask-forget = Adın, ayarların, istatistiklerin ve bilgisayara karşı oyunların kalıcı olarak silinsin mi? Oturduğun masadan kalkarsın; başka kimse yoksa o maç biter. Başkalarıyla oynadığın maçlar kalır, orada “Eski oyuncu” görünürsün. Gönderilmiş mesajlar ve varsa bir sohbetteki yasağın da kalır.
key-yes-forget = Evet, sil
forgotten = Adın, ayarların ve istatistiklerin silindi. Yeniden yazarsan sıfırdan başlarsın.

game-classic = Düz okey
top-provisional = ◦ işaretliler: { $matches } reytingli maçı dolmayanlar ya da { $days } gündür reytingli maç oynamayanlar.
history-uncounted = sayılmadı
note-finished = bitti
note-lacking = { $lacking ->
    [0] eli tamamdı
    [one] teke kalmış
   *[other] { $lacking } taş eksik
}
proof-title = { $hand }: dağıtım mührü
proof-text = Dağıtımda gösterilen mühür bütün taşları önceden sabitledi. Bu botun kurulu olduğu bir bilgisayarda şu satır mührü doğrular ve eli yeniden dağıtır:
key-record = 📝 El kaydı
