rules-goal-title = Amaç
rules-goal =
    14 taşını herkesten önce perlere ya da yedi çifte dönüştür.

    Sıran gelince ortadan taş çek ya da solundakinin son attığı taşı al; sonra bir taş at. Oyuna başlayanda 15 taş olur, o yalnızca atar.

    Bitmek için on beşinci taşı ortaya atarsın.
rules-handling-classic-chat = Burada taşlarını bot dizer; elin tamamlanınca “Eli bitir” düğmesi çıkar.
rules-handling-classic-web = Burada taşı sürükle ya da önce taşa, sonra yerine dokun. Perlerin arasında boşluk bırak ya da “Seri diz”e dokun. Bitmek için son taşı ortadaki taşların üstüne koy: elin tamamsa nasıl dizdiğin fark etmez.
example-melds = Hepsi per
example-pairs = Yedi çift

rules-melds-title = Perler
rules-melds =
    Seri per: aynı renkten en az üç ardışık sayı. 13'ten sonra 1 gelebilir, seri orada biter.

    Grup per: aynı sayıdan, farklı renklerde üç ya da dört taş.

    Çift: rengi de sayısı da aynı iki taş. Çiftle per bir arada olmaz.
example-run = Seri perler
example-past-one = 13-1'den sonra devam edilmez
example-set = Grup perler
example-same-colour = Renkler farklı olmalı

rules-okey-title = Okey
rules-okey =
    Bir taş açılır: gösterge. Aynı rengin bir üstü okeydir 🃏 (13'ten sonra 1). İki okey de her taşın yerine geçer.

    Yıldızlı iki sahte okey joker değildir; okeyin rengi ve sayısıyla, düz taş olarak oynanır.
example-indicator = Gösterge kırmızı 4 ise okey kırmızı 5
example-wild = Okey her taşın yerine geçer
example-false-okey = Sahte okey düz bir kırmızı 5'tir
example-false-not-wild = Joker değildir

rules-score-title = Puanlar
rules-score =
    Masa sahibi başka türlü seçmediyse herkes 20'den düşer. Puan kazanmak hep rakiplerden düşmek demektir: düz bitince 2, okey atarak bitince 4, çiftten bitince 4.

    Göstergenin eşi dağıtımda sana geldiyse ilk taşını çekmeden, ele sen başlıyorsan ilk taşını atmadan göster. Gösterge kırmızı ya da siyahsa rakiplerden 2, değilse 1 düşer.

    Biri 0'a ya da altına inince maç biter, puanı en yüksek olan kazanır. Birincilikte eşitlik varsa herkes en çok üç el uzatma oynar.
example-score-melds = Düz bitmek: rakiplerden 2 düşer
example-score-okey = Okey atarak bitmek: 4
example-score-pairs = Çiftten bitmek: 4
example-score-show = Kırmızı ya da siyah gösterge yapmak: 2

rules-rulings-title = İncelikler
rules-rulings =
    • Her elden sonra başlama sırası bir sağa geçer.
    • Ortada taş bitince, sıradaki oyuncu son atılan taşla bitmezse el berabere kalır.
    • 200 hamle süren el de berabere kalır. Göstergeden düşen puan geri gelmez.
    • Okey, sahte okeyle çift olabilir.
    • Oyun “katlamalı” değilse çiftten okey atarak bitmek de 4 puandır.
    • Oyun “tam renkli” değilse “renkli” yalnızca gösterge puanını katlar.
example-okey-and-false = Okey ile sahte okey çift olur
example-okey-before-one = Okey 11 olur, 1'den sonraya gelmez
example-set-of-five = Grup per en çok dört taş olur

rules-options-title = Masa kuralları
rules-options =
    Masa sahibi bunları Ayarlar'dan seçebilir.

    • Belli sayıda el: berabere kalanlar da sayılır, puanlar eksiye inebilir.
    • Tek el: ilk biten maçı bitirir, uzatma olmaz.
    • Eşli: eşler karşılıklı oturur, puanları ortaktır.
    • Tam renkli: gösterge kırmızı ya da siyahsa bitiş de ikiye katlanır. Renksiz oyunda gösterge hep 1 puandır.
    • Katlamalı: çiftten okey atarak bitince 8 düşer.
    • İki ya da üç kişilik, göstergesiz ya da uzatmasız da oynanabilir.
example-stacked = Katlamalı: çiftten okey atarak bitmek 8
example-whole-hand = Tam renkli: bu elde düz bitmek 4
