game-101 = 101
key-play-classic = Düz okey oyna
key-play-101 = 101 oyna

do-101-draw = Sıra sende: ortadan taş çek.
do-101-take-open = Sıra sende: taş çek ya da yandan { $tile } alıp aç.
do-101-take-lay = Sıra sende: taş çek ya da yandan { $tile } alıp yere koy.
do-101-first = Sen başlıyorsun: atacağın taşa dokun.
do-101-discard = Şimdi atacağın taşa dokun.
do-101-open = Açabilirsin! Bekleyeceksen atacağın taşa dokun.
do-101-lay = İstediğini indir ya da işle, sonra atacağın taşa dokun.
do-101-owed = Yandan { $tile } aldın; şimdi yere koymalısın. Ya da geri topla, ortadan çek.
do-101-finish = Bitebilirsin!
ask-101-costly-okey = O taş okey { $tile }; atarsan 101 ceza yersin. Yine de atıyor musun?
ask-101-costly-playable = { $tile } işlek: yerdeki { $group } numaralı pere işlenir. Atarsan 101 ceza yersin. Yine de atıyor musun?
ask-101-finish = Bitebilirsin. Bitmeyip { $tile } atıyor musun?
ask-101-last-turn = Sıra sana bir daha gelmeyebilir, yere koyabileceğin taşlar da var. Koymadan { $tile } atıyor musun?

key-aim-finish = Eli bitir
key-aim-open-melds = Aç · { $size }
key-aim-open-pairs = Aç · { $size } çift
key-aim-lay-all = İndir · { $size } taş
key-lay-off = İşle · { $size } taş
key-aim-get-okey = Okeyi al
key-take-back = Geri topla
key-by-hand = ✋ Elle seç
key-open-chosen = Aç · { $has }/{ $needed }
key-unchoose = Sonuncuyu sil

by-hand-opening-choose = Açacağın perleri ya da çiftleri tek tek seç.
by-hand-opening-tile = Açacağın perleri ya da çiftleri seç: önce bir taşa dokun, sonra perine.
by-hand-opening-nothing = Kalan taşlarında seçilecek per ya da çift yok.
by-hand-choose = Yere ne koyacağını seç.
by-hand-tile = Yere koyacağın taşı seç.
by-hand-nothing = Yere konacak başka taşın yok. Taş atmak için geri dön.
by-hand-legend = → 3, taşı 3 numaralı pere işler; ⇄ 🃏, karşılığında okeyi alır.
by-hand-owed = Yandan aldığın { $tile } seçtiklerinin içinde olmalı.
would-add = { $tiles } → { $group }. per
would-swap = { $tiles } → { $group }. perdeki okeyin yerine
by-hand-chosen = Seçtiklerin: { $groups }

count-melds = Per { $has }/{ $needed }
count-pairs = Çift { $has }/{ $needed }
count-left = Elinde kalan: { $points } sayı
size-melds = { $size }
size-pairs = { $size } çift
caption-nobody-opened = Henüz açan yok
alt-groups = Yerde: { $groups }.

did-open-melds = { $size } ile açtı
did-open-pairs = { $size } çift açtı
did-get-okey = yerden { $count } okey aldı
did-lay = yere { $count } taş koydu
did-cost = (⚠ 101 ceza)

tip-101-goal = 🎓 Toplamı 101 eden perlerle ya da beş çiftle aç. Düğmesi kendiliğinden çıkar.
tip-101-score = 🎓 Burada puan cezadır: açamayan 202 yer, açan yalnızca elinde kalanların toplamını.
tip-101-runs = 🎓 101'de seri 13'te biter; ardından 1 gelmez. Büyük taşlarla daha çabuk açarsın.
tip-101-by-hand = 🎓 Önerilenden azını koymak ya da okeyi saklamak için: Diğer, Elle seç.
tip-101-hint = 🎓 Kararsız mısın? İpucu bir hamleyi nedeniyle birlikte gösterir.
tip-101-take = 🎓 Yandan ancak hemen yere koyacağın taşı alabilirsin. Alabiliyorsan düğmesi çıkar.
tip-101-take-back = 🎓 Taş atana kadar bunları kimse görmez; geri toplamanın cezası yok.
tip-101-costly = 🎓 ⚠ işaretli taş okey ya da işlektir (yerdeki bir pere uyar). Atan 101 ceza yer.

hint-101-offer-opens = 💡 Yandan { $tile } al: onunla açıyorsun.
hint-101-offer-fits = 💡 Yandan { $tile } al: hemen yere koyabilirsin.
hint-101-offer-weak = 💡 Ortadan çek: yandaki { $tile } işine yarar ama çekmek daha kârlı görünüyor.
hint-101-offer-useless = 💡 Ortadan çek: yandaki { $tile } bu sıra yere konmuyor.
hint-101-taken-useless = 💡 Geri topla: { $tile } bu hâlde yere konmuyor.
hint-101-finish = 💡 Eli bitir: biri dışında bütün taşların yere konuyor.
hint-101-open-melds = 💡 { $size } ile aç: açamadan kalan 202 yer.
hint-101-open-pairs = 💡 { $size } çift aç: açamadan kalan 202 yer. Elinde kalanlar iki kat sayılır.
hint-101-open-with = 💡 Şunlarla aç, sonra kalanı işle: { $tiles }.
hint-101-lay-all = 💡 { $size } taşı yere koy: elinde kalan her taş sana yazılır.
hint-101-lay-but-okey = 💡 { $tiles } yere insin, okey elinde kalsın: okey atarak bitersen puanlar katlanır.
hint-101-costly = 💡 { $tile } at. 101 cezası var ama daha iyisi görünmüyor.
hint-101-keep-okey = 💡 { $tile } at, okey elinde kalsın: okey atarak bitersen puanlar katlanır.
hint-101-no-pairs = 💡 { $tile } at, şimdi çift açma: elinde kalanlar iki kat sayılır.
hint-101-safer = 💡 { $other } yerine { $tile } at: sağındakine yarama ihtimali daha az.
hint-101-openers = 💡 { $tile } at. Okey dışında, görünmeyen taşlardan { $size } tanesi elini açtırır.
hint-101-count = 💡 { $tile } at: cezası yok, perlerin { $size } ediyor.
hint-101-fitting = 💡 { $tile } at. Okey dışında, görünmeyen taşlardan { $size } tanesini yere koyabilirsin.
hint-101-left = 💡 { $tile } at: cezası yok, elinde kalan sayılar { $size } ediyor.

hand-all-pairs = El bozuldu
ending-101-stock-gone = Ortada taş kalmadı
ending-101-all-pairs = Dördü de çift açtı; yeniden dağıtılacak
ending-101-cut-short = Bu el sonuna kadar oynanmadı
doubling-none = Düz bitiş
doubling-with-okey = Okey atarak
doubling-pairs = Çiftten
doubling-from-hand = Elden
doublings = { $how }: puanlar × { $times }
standing-winner = bitti
standing-partner = eşi bitti
standing-melds = elde kalanların toplamı
standing-pairs = elde kalanların toplamı, çiftte iki kat
standing-not-opened = açamadı
standing-okeys = elde { $count } okey
standing-penalties = { $count } ceza
note-not-opened = açamadı
note-tiles-left = { $count } taş kaldı
hands-played-101 = 101 · { $count } el · en düşük puan kazanır
stats-101 =
    Açılan el: { $opened }
    Okey atarak bitiş: { $okey } · çiftten: { $pairs } · elden: { $hand }

not-a-group = Bu taşlar per ya da çift olmuyor.
mixed-groups = Per ile çift aynı anda indirilmez.
too-few-points = Bu sayı açmaya yetmiyor.
too-few-pairs = Bu kadar çift açmaya yetmiyor.
taken-unused = Yandan aldığın taşı yere koymalısın; açmadıysan onunla açmalısın. Ya da geri topla, ortadan çek.
not-opened = Önce açmalısın.
only-pairs = Çift açtığın için yalnızca çift indirebilirsin.
no-pairs-yet = Çift indirmek için masada çift açan biri olmalı.
no-such-group = Yerde öyle bir per yok.
does-not-fit = O taş oraya uymuyor.
cannot-swap = O taşla oradan okey alınmaz.
keep-a-tile = Atacak bir taşın kalmalı.
nothing-to-take-back = Geri toplanacak bir şey yok.

rules-101-goal-title = Amaç
rules-101-goal =
    Puan cezadır: son elden sonra toplamı en düşük olan kazanır.

    Herkeste 21 taş olur; başlayan 22 taş alır ve çekmez. Sıran gelince çek, koyabiliyorsan yere taş koy, bir taş at. Son taşını atan biter.

    Önce açmalısın: tek seferde, toplamı en az 101 eden perlerle ya da en az beş çiftle. Hesabı bot yapar; açabildiğinde Aç düğmesi çıkar.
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

    Sonra atılan her okey ya da işlek taş (⚠ ile işaretlidir) ve açanın elinde kalan her okey için 101 eklenir. Biterken atılan taşın cezası yoktur.
example-101-score-melds = Per açanın elinde: 17
example-101-score-pairs = Çift açanın elinde: 12 × 2 = 24
example-101-score-okey = Okey elde kaldı: 12 + 101 = 113

rules-101-rulings-title = Bizim masada
rules-101-rulings =
    Masadan masaya değişen kurallar burada şöyle:
    • Taşlar bitince de puan yazılır.
    • Yerden okey alınır, ama üçlü gruptan alınmaz.
    • Açtığın sırada da, istediğin kadar taş işleyebilirsin.
    • Katlar birbiriyle çarpılır.
    • Elden bitmek için de 101 ya da beş çift gerekir; kimse açmamış olmalıdır.
    • Geri toplamanın cezası yoktur.
    • Attığın taşla açılırsa ya da okeyin alınırsa ceza yemezsin.
    • Dördü de çift açarsa el yeniden dağıtılır.

    Katlamalı: rakibin açtığını bir sayı ya da bir çiftle geçmek gerekir. Eşli: herkes kendi açar, puanlar toplanır, bitenin eşine yalnızca attığı taşların cezası yazılır.
example-101-set-of-three = Bu okey henüz alınmaz
example-101-set-of-four = Şimdi kırmızı 7 koyan alır
