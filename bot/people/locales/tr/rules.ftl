rules-goal-title = Amaç
rules-goal =
    14 taşını herkesten önce perlere ya da yedi çifte dönüştür.

    Sıran gelince ortadan taş çek ya da solundakinin son attığı taşı al; sonra bir taş at. Oyuna başlayanda 15 taş olur, o yalnızca atar.

    Bitmek için on beşinci taşı ortaya atarsın. Taş dizmekle uğraşmazsın: elin tamamlanınca Bit düğmesi çıkar.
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
    Herkes 20 puanla başlar. Puan kazanmak hep diğerlerinden düşmek demektir: perden bitince 2, okey atarak bitince 4, çiftten bitince 4.

    Göstergenin eşi sana geldiyse ilk taşını almadan önce göster: diğerlerinden 1 düşer.

    Biri 0'a inince maç biter, puanı en yüksek olan kazanır. Eşler karşılıklı oturur, puanları ortaktır.
example-score-melds = Perden bitmek: diğerlerinden 2 düşer
example-score-okey = Okey atarak bitmek: 4
example-score-pairs = Çiftten bitmek: 4
example-score-show = Gösterge yapmak: 1

rules-rulings-title = İncelikler
rules-rulings =
    • Her elden sonra başlama sırası bir sağa geçer.
    • Ortada taş kalmazsa el berabere biter; ama son atılan taşla hâlâ bitilebilir.
    • 200 hamle süren el de berabere sayılır.
    • Okey, sahte okeyle çift olabilir.
    • Çiftten okey atarak bitmek 4, “katlamalı” oyunda 8 puandır.
    • “Renkli” yalnızca gösterge puanını, kırmızı ya da siyahsa, ikiye katlar.
example-okey-and-false = Okey ile sahte okey çift olur
example-okey-before-one = Okey 11 olur, 1'den sonraya gelmez
example-set-of-five = Grup per en çok dört taş olur
