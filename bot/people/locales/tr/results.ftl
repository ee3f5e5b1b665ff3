key-previous-page = ◀ Önceki
key-next-page = Sonraki ▶

worth-before-rated = Bu maç reytinge ve sezona sayılacak.
worth-before-limited = Bu maç reytinge sayılacak. Misafirli, kolay bilgisayarlı ya da iki üye arasında 3 elden kısa maçlarından yalnızca ilk 3'ü sezona sayılır.
worth-before-no-season = Bu maç reytinge sayılacak, sezona sayılmayacak: bunun için iki tarafta da grubun bir üyesi olmalı.
worth-before-no-rival = Reytinge sayılmaz: bunun için karşıda bir oyuncu olmalı.
worth-before-with-guest = Masada misafir olduğu için bu maç reytinge ve sıralamaya sayılmaz.
worth-after-rated = Bu maç reytinge ve sezona sayıldı.
worth-after-limited = Bu maç reytinge sayıldı. Misafirli, kolay bilgisayarlı, iki üye arasında 3 elden kısa ya da rakibin bıraktığı maçlarından yalnızca ilk 3'ü sezona sayılır.
worth-after-no-season = Bu maç reytinge sayıldı, sezona sayılmadı.
worth-after-no-rival = Reytinge sayılmadı: maç başlarken karşıda bir oyuncu yoktu.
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
