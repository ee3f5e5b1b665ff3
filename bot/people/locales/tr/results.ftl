key-previous-page = ◀ Önceki
key-next-page = Sonraki ▶

worth-before-rated = Bu maç reytinge ve sezona sayılacak.
worth-before-limited = Bu maç reytinge sayılacak. { $limit ->
    [guest] Misafirli
    [easy] Kolay bilgisayarlı
   *[short] İki üye arasındaki kısa
} maçlarının ayda en çok { $most } tanesi sezona sayılır.
worth-before-no-season = Bu maç reytinge sayılacak. Sezona sayılması için bir grubun üyeleri birbirine karşı oynamalı.
worth-before-no-rival = Bu hâliyle reytinge sayılmaz: en az iki kişi birbirine karşı oynamalı.
worth-before-with-guest = Masada misafir olduğu için bu maç reytinge ve sıralamaya sayılmaz.
worth-after-rated = Bu maç reytinge ve sezona sayıldı.
worth-after-limited = Bu maç reytinge sayıldı. Bu tür maçların ayda yalnızca birkaçı sezona sayılır.
worth-after-no-season = Bu maç reytinge sayıldı, sezona sayılmadı.
worth-after-no-rival = Reytinge sayılmadı: birbirine karşı oynayan iki kişi yoktu.
worth-after-with-guest = Masada misafir olduğu için bu maç reytinge ve sıralamaya sayılmadı.
last-hand = Son el: { $title }

deal-unscored = Sayılmayan el
sheet-unscored = iptal
sheet-total = Toplam
sheet-legend = Her elde önce o elin puanı, sonra o ana kadarki toplam yazar.
no-match = Bu maç buradan görülemiyor.
no-replay = Bu elin tekrarı izlenemiyor.

record-title = { $hand }: el kaydı
record-text = Dağıtım ve bütün hamleler. Bu botun kurulu olduğu bir bilgisayarda okey replay eli hamle hamle anlatır.
record-not-sent = Buraya dosya gönderme iznim yok. Özel sohbette yeniden iste.
key-save-file = Dosyayı kaydet

key-replay = Eli izle
replay-title = { $hand }: tekrar
replay-deal = Taşlar dağıtıldı.
replay-middle = Gösterge { $indicator } · ortada { $stock } taş
replay-table = Yerdekiler
replay-step = Hamle
replay-first = ⏮ Baş
replay-previous = ◀ Geri
replay-next = İleri ▶
replay-last = Son ⏭

key-talk = Laf at
key-discards = Atılan taşlar
key-history = Son maçların
key-stats = İstatistikler
key-top = Sıralama
discards-taken = { $name } yandan aldı: { $tiles }
key-large-tiles = Büyük taşlar
key-face-down = Okeyler ters dursun
menu-pace = Diğerlerinin oynama hızı
pace-slow = Yavaş
pace-normal = Normal
pace-fast = Hızlı
key-teach-again = Yeniden öğret
