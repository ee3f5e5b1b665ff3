rules-101-goal-title = Amaç
rules-101-goal =
    Puan cezadır: son elden sonra toplamı en düşük olan kazanır.

    Herkeste 21 taş olur; başlayan 22 taş alır ve çekmez. Sıran gelince çek, koyabiliyorsan yere taş koy, bir taş at. Son taşını atan biter.

    Önce açmalısın: tek seferde, toplamı en az 101 eden perlerle ya da en az beş çiftle.
rules-handling-101-chat = Burada taşlarını bot dizer ve sayar; açabildiğinde Aç düğmesi çıkar.
rules-handling-101-web = Burada yalnızca dizdiğin perler sayılır: perin taşlarını yan yana koy, perlerin arasında boşluk bırak ya da “Seri diz”e, “Çift diz”e dokun. Sayı yetince Aç düğmesi çıkar.
example-101-open-melds = 46 + 36 + 21 = 103 ile açılır
example-101-open-pairs = Beş çiftle açılır
example-101-open-short = 33 + 27 + 9 = 69 yetmez

rules-101-melds-title = Perler
rules-101-melds =
    Seri per, aynı renkten en az üç ardışık sayıdır. Düz okeyin tersine 13'ten sonra 1 gelmez. Grup per, aynı sayının farklı renklerinden üç ya da dört taştır. Çift, birbirinin aynı iki taştır.

    Okey 🃏 göstergenin bir büyüğüdür. Her taşın yerine geçer ve o taş kadar sayılır. Yıldızlı sahte okey, okeyin rengi ve sayısıyla düz taş gibi oynanır. Gösterge yapılmaz.
example-101-run-set = Seri 30, grup 21 eder
example-101-past-13 = 13'ten sonra 1 gelmez
example-101-okey-counts = Okey ilkinde 10, ikincide 13 sayılır
example-101-false-okey = Sahte okey düz kırmızı 5'tir

rules-101-table-title = İşlemek
rules-101-table =
    Açtıktan sonra, aynı sırada bile, yeni per indirebilir, kimin olursa olsun yerdeki perlere taş işleyebilir, yerine geçtiği taşı koyup yerden okey alabilirsin.

    Çift açan yalnızca çift indirir, ama taş işleyebilir. Per açan, masada çift açan varsa çift de indirebilir.

    Yandan ancak o sırada yere koyacağın taşı alabilirsin. Taş atana kadar hepsini geri toplayabilirsin; kimse bir şey görmez.
example-101-lay-off = Buna mavi 3 ya da mavi 7 işlenir
example-101-get-okey = Siyah 9 koyan bu okeyi alır
example-101-pair-stays = Çifte taş işlenmez

rules-101-score-title = Puanlama
rules-101-score =
    Bitene −101 yazılır. Açana elinde kalan sayıların toplamı, çift açana bunun iki katı, açamayana 202 yazılır.

    Biten okey atarak bittiyse, çift açtıysa ya da kimse açmadan elden bittiyse bu puanlar her biri için ikiye katlanır.

    Sonra atılan her okey ya da işlek taş ve açanın elinde kalan her okey için 101 eklenir. Biterken atılan taşın cezası yoktur.
example-101-score-melds = Per açanın elinde: 17
example-101-score-pairs = Çift açanın elinde: 12 × 2 = 24
example-101-score-okey = Okey elde kaldı: 12 + 101 = 113

rules-101-rulings-title = Bizim masada
rules-101-rulings =
    Masadan masaya değişen kurallar burada şöyle:
    • Taşlar bitince de puan yazılır.
    • Yerden okey alınır, ama üçlü gruptan alınmaz.
    • Açtığın sırada da taş işleyebilirsin; masa seçmediyse sınırı yoktur.
    • Katlar birbiriyle çarpılır.
    • Elden bitmek için de 101 ya da beş çift gerekir; kimse açmamış olmalıdır.
    • Geri toplamanın cezası yoktur.
    • El açtırmanın ve okey kaptırmanın cezası ancak masa seçtiyse vardır.
    • Dördü de çift açarsa el yeniden dağıtılır.
example-101-set-of-three = Bu okey henüz alınmaz
example-101-set-of-four = Şimdi kırmızı 7 koyan alır

rules-101-options-title = Masa kuralları
rules-101-options =
    Masa sahibi bunları Ayarlar'dan seçebilir.

    • Katlamalı: rakibin açtığını bir sayı ya da bir çiftle geçmek gerekir.
    • Eşli: herkes kendi açar, puanlar toplanır, bitenin eşine yalnızca cezaları yazılır.
    • Açtırma cezası: sağındaki attığın taşla açarsa taşın 10 katı, çift açarsa 20 katı ceza yersin.
    • Okey cezası: yere koyduğun okeyi rakip alırsa 101 ceza yersin.
    • İşleme sınırı: bir serinin her ucuna bir sırada en çok iki taş işlenir. Üçüncü taş yine işlektir; atan 101 ceza yer.

    Cezalar katlanmaz, bitene de yazılır.
example-101-fed = Attığın siyah 13 ile açıldı: 130 ceza
example-101-okey-lost = Okeyin alındı: 101 ceza
example-101-two-each = Bir sırada her uca iki taş
