season-title = Sezon
key-season = 🏆 Sezon
season-empty = Bu ay henüz sayılan maç yok. Grubun üyeleri birbirine karşı oynayınca sezon başlar.
season-legend = Birinci 3 puan, sonuncu 0 puan alır. Skor, puanın maç sayısına bölümüdür; az oynayanlar { $matches } maç oynamış sayılır. Profil için bir ada dokun.
season-own = { $name }: { $of } kişi arasında { $place }. sırada · skor { $score } · { $matches } maç
heading-score = Skor
heading-place-points = Puan

champion-title = Sezonun şampiyonu
champion-is = { $count ->
    [one] 🏆 Şampiyon: { $names }!
   *[other] 🏆 Şampiyonlar: { $names }!
}
champion-score = { $matches } maç, { $score } skor.
champion-next = Yeni sezon başladı.

key-profile = 📊 Profil
key-own-profile = Tüm profilim
key-rivals = Rakiplere karşı
key-all-rivals = Tüm rakipler
profile-everywhere = Tüm oyunlarında
profile-in-club = Bu grupta
profile-chart = Reyting { $first } tarihinde { $began }, { $last } tarihinde { $now }
profile-titles = 🏆 Şampiyonluk: { $count } · { $months }
heading-ahead = Önde
heading-behind = Geride
heading-level = Eşit
rival-together = Eş olarak { $played } maçta { $won } galibiyet
no-profile = Bu kişinin bu grupta oynadığı bir maç yok.

worth-short = { $hands } elden kısa maçlar reytingi daha az etkiler.
history-season = sezona +{ $points }
history-rated = reytingli
history-unrated = reytingsiz

command-season = Bu ayın sezonu ve eski şampiyonlar
command-timezone = Yöneticiler için: bu sohbetin saat dilimi
parameter-zone = Bir şehir ya da UTC+3 gibi bir saat farkı
key-time-zone = Saat dilimi
zone-is = Bu sohbetin saat dilimi { $zone }; orada saat şu an { $time }.
zone-how = Yöneticiler değiştirebilir: /okey saatdilimi Berlin
zone-unknown = Böyle bir saat dilimi bilmiyorum. Berlin gibi bir başkent ya da büyük şehir, veya UTC+3 gibi bir saat farkı yaz.
zone-which = Orada birden çok saat dilimi var. Birini yaz, örneğin: { $zones }.
key-to-club = Kulüp
